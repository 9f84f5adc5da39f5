def shop(zk):
    zk.create("/orders/42", "paid")
    # A message that does not go through
    # ZooKeeper, such as an HTTP call.
    store.set("message", "/orders/42")

def warehouse(zk):
    path = store.wait("message")
    order = zk.get_data(path)
    state.read = order.err or order.data

node("/orders")
ensemble(3)
client("A", shop, servers=[1])
client("B", warehouse, servers=[2])
