ROOT = "/path/to/election"
signal = monitor()

def on_event(event):
    signal.notify_all()

def candidate(zk):
    if not zk.exists(ROOT).stat:
        zk.create(ROOT).path  # throws on an error
    while True:
        me = zk.create(ROOT + "/node-",
            mode=EPHEMERAL_SEQUENTIAL).path
        queue = line_up(zk)
        place = queue.index(me)
        if place == 0:
            state.leader = True
            return
        ahead = queue[place - 1]
        if zk.exists(ahead, watch=on_event).stat:
            signal.wait()

def line_up(zk):
    names = zk.get_children(ROOT).children
    return [ROOT + "/" + n for n in sorted(names)]

node(ROOT)
for name in ["A", "B", "C"]:
    client(name, candidate, timeout=5000,
        watcher=on_event)
