def read(zk, path):
    # Java passes this Stat on to getData.
    stat = zk.exists(path).stat
    got = zk.get_data(path,
        watch=lambda event: log(event))
    return "data = " + got.data

def reader(zk):
    for i in range(3):
        log(read(zk, "/note"))

def writer(zk):
    zk.set_data("/note", "second")
    zk.set_data("/note", "third")

node("/note", "first")
client("A", reader)
client("B", writer)
