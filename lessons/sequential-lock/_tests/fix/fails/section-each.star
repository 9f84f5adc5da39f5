# fails: exclusive
def order(zk):
    enter("order id " + zk.name)
    leave("order id " + zk.name)

node("/locks02")
for name in ["A", "B", "C"]:
    client(name, order)
