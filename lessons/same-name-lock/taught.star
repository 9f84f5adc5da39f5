LOCK = "/locks/orderIdLock"

def order(zk):
    try_lock(zk)
    log("success")

def try_lock(zk):
    if zk.create(LOCK, mode=EPHEMERAL).err:
        # Any error means "someone else has it".
        zk.get_children("/locks",
            watch=lambda event: try_lock(zk))
        return
    if work() == "error":
        return  # like an exception
    lock = zk.exists(LOCK).stat
    if lock:
        zk.delete(LOCK, lock.version)

def work():  # a database call, which may fail
    enter("order id")
    outcome = pick(["ok", "error"])
    leave("order id")
    return outcome

node("/locks")
for name in ["A", "B"]:
    client(name, order)
