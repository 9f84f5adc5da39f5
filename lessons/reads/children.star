def app(zk):
    for i in range(5):
        zk.create("/locks/orderIdLock",
            mode=PERSISTENT_SEQUENTIAL)
    zk.get_children("/locks")

node("/locks")
client("A", app)
