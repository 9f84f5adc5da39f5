# faults: 1
# verdict: holds
# Whether or not its maker lives to delete it, the marker goes.
def maker(zk):
    zk.create("/busy", mode=PERSISTENT_WITH_TTL, ttl=500)
    zk.delete("/busy")

def waiter(zk):
    free = latch()
    if zk.exists("/busy", watch=free.open).stat:
        free.wait()

client("M", maker)
client("W", waiter)
