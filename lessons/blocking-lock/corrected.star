LOCK = "/path/to/lock"

def worker(zk):
    retry(zk.create, LOCK)  # NodeExists is fine
    me = join(zk)
    while True:
        queue = line_up(zk)
        place = queue.index(me)
        if place == 0:
            break
        # Unlike a notify, an open latch stays open.
        woken = latch()
        ahead = zk.get_data(queue[place - 1],
            watch=lambda event: woken.open())
        if not ahead.err:
            woken.wait()
    enter("resource")
    leave("resource")
    retry(zk.delete, me)

def join(zk):
    while True:
        made = zk.create(LOCK + "/lock-",
            mode=EPHEMERAL_SEQUENTIAL)
        if made.err != "ConnectionLoss":
            return made.path
        # It may have been made all the same.
        mine = retry(zk.get_ephemerals, LOCK)
        if mine.paths:
            return mine.paths[0]

def line_up(zk):
    names = retry(zk.get_children, LOCK).children
    return [LOCK + "/" + n for n in sorted(names)]

def retry(call, path):
    while True:
        result = call(path)
        if result.err != "ConnectionLoss":
            return result

node("/path/to")
for name in ["A", "B"]:
    client(name, worker, timeout=5000)
