# fails: exclusive
def order(zk):
    lock = local_lock("orders")
    lock.acquire()
    enter("order id")
    leave("order id")
    lock.release()

node("/locks02")
for name in ["A", "B", "C"]:
    client(name, order, process="one")
