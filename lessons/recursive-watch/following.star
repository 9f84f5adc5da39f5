def on_event(event):
    zk = event.zk
    if event.type != NONE:
        if event.path != "/w":
            fetch(zk, event.path)
    elif not state.started:
        state.started = True
        zk.add_watch("/w", on_event,
            PERSISTENT_RECURSIVE)
        got = zk.get_children("/w")
        if not got.err:
            for name in got.children:
                fetch(zk, "/w/" + name)

def fetch(zk, path):
    got = zk.get_data(path)
    if not got.err:
        state.copy[path] = got.data
    elif got.err == "NoNode":
        state.copy.pop(path, None)

def mirror(zk):
    state.started = False
    state.copy = {}

def writer(zk):
    retry(zk.set_data, "/w", "w2")
    retry(zk.create, "/w/c", "c1")
    retry(zk.set_data, "/w/c", "c2")
    retry(zk.delete, "/w/a")

LOST = "ConnectionLoss"
def retry(call, *args):
    while call(*args).err == LOST:
        pass

node("/w", "w1")
node("/w/a", "a1")
client("A", mirror, watcher=on_event)
client("B", writer)
