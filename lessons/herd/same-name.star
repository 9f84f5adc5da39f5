LOCK = "/locks/orderIdLock"

def order(zk):
    if zk.create(LOCK, mode=EPHEMERAL).err:
        # Every waiter watches the same place.
        zk.get_children("/locks",
            watch=lambda event: order(zk))
        return
    enter("order id")
    leave("order id")
    zk.delete(LOCK)

node("/locks")
for i in range(param("contenders", 10)):
    client("C%d" % (i + 1), order)
