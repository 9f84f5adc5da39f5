# faults: 0
# verdict: holds
def try_lock(zk):
    while zk.create("/lock", mode=EPHEMERAL).err:
        free = latch()
        if zk.exists("/lock", watch=free.open).stat and not free.wait(timeout=500):
            return
    enter("work")
    leave("work")
    zk.delete("/lock")

client("A", try_lock)
client("B", try_lock)
