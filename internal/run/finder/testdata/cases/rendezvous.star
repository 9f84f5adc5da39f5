# faults: 0
# verdict: holds
# Nobody starts before all three have come.
def runner(zk):
    zk.create("/line/r", mode=PERSISTENT_SEQUENTIAL)
    while True:
        more = latch()
        if len(zk.get_children("/line", watch=more.open).children) == 3:
            break
        more.wait()
    store.set("started", True)

node("/line")
for name in ["A", "B", "C"]:
    client(name, runner)
always("all came first", lambda world: not world.store("started") or len(world.children("/line")) == 3)
