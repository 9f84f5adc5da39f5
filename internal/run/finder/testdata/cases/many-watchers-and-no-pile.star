# faults: 0
# verdict: fails
# breaks: no-error
# needs: timeout
# slow: B
# Three watchers share a watch, but the loop adds none, so its timer is not bounded.
def ticker(zk):
    for _ in range(3):
        zk.exists("/n", watch=lambda event: None)
    store.set("watching", True)
    while True:
        sleep(1000)
        store.set("busy", True)
        store.set("busy", False)

def visitor(zk):
    store.wait("watching")
    if store.get("busy") and not store.get("busy") and store.get("busy") and not store.get("busy") and store.get("busy"):
        fail("it has gone round three times")

client("A", ticker)
client("B", visitor)
