def add_one(zk):
    count = int(zk.get_data("/count").data)
    data = str(count + 1)
    log(update(zk, "/count", data))

def update(zk, path, data):
    stat = zk.exists(path).stat
    if stat:
        put = zk.set_data(path, data,
            stat.version)
        if put.err:
            return put.err
    return True

node("/count", "10")
client("A", add_one)
client("B", add_one)
