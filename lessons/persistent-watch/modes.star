def plain(zk):
    zk.add_watch("/w", log, PERSISTENT)

def recursive(zk):
    zk.add_watch("/w", log, PERSISTENT_RECURSIVE)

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
