ROOT = "/path/to/election"

def candidate(zk):
    while True:
        me = zk.create(ROOT + "/node-",
            mode=EPHEMERAL_SEQUENTIAL).path
        queue = line_up(zk)
        place = queue.index(me)
        if place == 0:
            state.leader = True
            return
        woken = latch()
        ahead = queue[place - 1]
        if zk.exists(ahead, watch=woken.open).stat:
            woken.wait()

def line_up(zk):
    names = zk.get_children(ROOT).children
    return [ROOT + "/" + n for n in sorted(names)]

node(ROOT)
for name in ["A", "B", "C"]:
    client(name, candidate)
