# faults: 1
# verdict: fails
# breaks: exclusive, progress, counted
def worker(zk):
    free = latch()
    if zk.exists("/lock", watch=free.open).stat:
        free.wait()
    zk.create("/lock")
    enter("count")
    store.set("count", store.get("count", 0) + 1)
    leave("count")
    zk.delete("/lock")

client("A", worker)
client("B", worker)
at_end("counted", lambda world: world.store("count", 0) >= len([c for c in world.clients.values() if c.done]))
