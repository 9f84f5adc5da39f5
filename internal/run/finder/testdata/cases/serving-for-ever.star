# faults: 0
# verdict: holds
# omits: stretches
# It makes a new watcher and a new latch each time round.
def mirror(zk):
    while True:
        changed = latch()
        store.set("copy", zk.get_data("/n", watch=lambda event: changed.open()).data)
        changed.wait()

def flip(zk):
    while True:
        zk.set_data("/n", pick(["old", "new"]))
        sleep(1000)

node("/n", "old")
client("A", mirror)
client("B", flip)
at_end("mirrored", lambda world: world.store("copy") == world.data("/n"))
