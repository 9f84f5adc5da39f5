def on_event(event):
    state.last = str(event)

def plain(zk):
    zk.add_watch("/w", on_event, PERSISTENT)

def recursive(zk):
    zk.add_watch("/w", on_event,
        PERSISTENT_RECURSIVE)

def changer(zk):
    paths = ["/w", "/w/c", "/w/c/g"]
    for path in paths:
        zk.create(path)
        zk.set_data(path, "1")
    for path in reversed(paths):
        zk.delete(path)
    zk.create("/w")

client("A", plain)
client("B", recursive)
client("C", changer)
