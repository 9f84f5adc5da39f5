def add_one(zk):
    while True:
        got = zk.get_data("/count")
        data = str(int(got.data) + 1)
        # This version came with the data.
        put = zk.set_data("/count", data,
            got.stat.version)
        if put.err != "BadVersion":
            break
    log(put.err or True)

node("/count", "10")
client("A", add_one)
client("B", add_one)
