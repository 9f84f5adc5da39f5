# faults: 0
# verdict: fails
# breaks: exclusive
# needs: reap
# slow: A
def first(zk):
    zk.create("/busy", mode=PERSISTENT_WITH_TTL, ttl=500)
    enter("work")
    store.set("begun", True)
    leave("work")
    zk.delete("/busy")

def second(zk):
    store.wait("begun")
    if not zk.exists("/busy").stat:
        enter("work")

client("A", first)
client("B", second)
