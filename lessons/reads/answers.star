def reader(zk):
    for path in ["/full", "/empty",
                 "/null", "/missing"]:
        zk.exists(path)
        zk.get_data(path)
        zk.get_children(path)

node("/full", "hello")
node("/full/child")
node("/empty", "")
node("/null", None)
client("A", reader)
