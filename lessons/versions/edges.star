PATH = "/path/to/node"

def remove(zk):
    stat = zk.exists(PATH).stat
    err = None
    if stat:
        err = zk.delete(PATH,
            stat.version).err
    log(err or True)

def replace(zk):
    zk.delete(PATH)
    zk.create(PATH, "B's node")

def tour(zk):
    zk.set_data(PATH, "new data", -1)
    zk.exists(PATH, watch=log)
    zk.set_data(PATH, "new data", -1)
    zk.delete("/path/to", -1)
    zk.delete(PATH, -1)
    log(zk.get_data(PATH, watch=log).data)

node(PATH, "hello world")
client("A", remove)
client("B", replace)
client("C", tour)
