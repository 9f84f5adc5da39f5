def order(zk):
    # No two children of a node get the same number.
    path = zk.create("/ids/order-",
        mode=EPHEMERAL_SEQUENTIAL).path
    zk.delete(path)  # the number is not used again
    state.id = int(path[-10:])

node("/ids")
client("A1", order, process="A")
client("A2", order, process="A")
client("B1", order, process="B")
