# The Fix stage tries each, so that the warehouse cannot guess.
STATUS = ["paid", "refunded"][param("status", 0)]

def shop(zk):
    zk.create("/orders/42", STATUS)
    store.set("message", "/orders/42")

node("/orders")
ensemble(3)
client("A", "Shop", args=[STATUS], servers=[1], script=shop)
client("B", "Warehouse", servers=[2])
