# fails: exclusive
def order(zk):
    enter("order id")
    leave("order id")

client("Only", order)
