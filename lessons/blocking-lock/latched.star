LOCK = "/path/to/lock"

def worker(zk):
    zk.create(LOCK)  # NodeExists is fine
    lock(zk)
    enter("resource")
    leave("resource")
    zk.delete(state.me)

def lock(zk):
    state.me = zk.create(LOCK + "/lock-",
        mode=EPHEMERAL_SEQUENTIAL).path
    while True:
        queue = line_up(zk)
        place = queue.index(state.me)
        if place == 0:
            return
        ahead = queue[place - 1]
        # Unlike a notify, an open latch stays open.
        woken = latch()
        if zk.exists(ahead, watch=woken.open).stat:
            woken.wait()

def line_up(zk):
    names = zk.get_children(LOCK).children
    return [LOCK + "/" + n for n in sorted(names)]

node("/path/to")
for name in ["A", "B"]:
    client(name, worker, timeout=5000)
