LOCK = "/path/to/lock"
signal = monitor()

def on_event(event):
    signal.notify_all()

def worker(zk):
    if not zk.exists(LOCK).stat:
        zk.create(LOCK).path  # throws on an error
    lock(zk)
    lock(zk)  # again, as a nested call might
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
        if zk.exists(ahead, watch=on_event).stat:
            signal.wait()

def line_up(zk):
    names = zk.get_children(LOCK).children
    return [LOCK + "/" + n for n in sorted(names)]

node("/path/to")
client("A", worker, timeout=5000)
