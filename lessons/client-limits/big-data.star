def app(zk):
    for size in [1000, 1000000, 1048576]:
        zk.set_data("/blob", "x" * size)
    zk.exists("/blob")

node("/blob")
client("A", app)
