# faults: 0
# verdict: fails
# breaks: in order
# B can be first after a timeout, or with no timer at all. The second is the one to show.
def first(zk):
    store.add("order", "A")
    zk.create("/done")

def second(zk):
    done = latch()
    if pick(range(8)) and not zk.exists("/done", watch=done.open).stat:
        done.wait(timeout=500)
    store.add("order", "B")

client("A", first)
client("B", second)
always("in order", lambda world: world.store("order") != ["B"])
