# faults: 0
# verdict: fails
# breaks: no-error
# needs: send
# The publisher says "ready" while its write is still queued.
def publisher(zk):
    zk.set_data("/port", "8080", callback=lambda result: None)
    store.set("ready", 1)

def subscriber(zk):
    store.wait("ready")
    log(int(zk.get_data("/port").data))

node("/port", "none")
client("P", publisher)
client("S", subscriber)
