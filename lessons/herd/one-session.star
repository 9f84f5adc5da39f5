LOCK = "/locks/orderIdLock"

def order(zk, meanwhile=0):
    if zk.create(LOCK, mode=EPHEMERAL).err:
        zk.get_children("/locks",
            watch=lambda event: order(zk))
        return
    enter("order id")
    # More requests arrive on the same session.
    for _ in range(meanwhile):
        order(zk)
    leave("order id")
    zk.delete(LOCK)

def web_server(zk):
    order(zk, param("contenders", 10) - 1)

node("/locks")
client("App", web_server)
