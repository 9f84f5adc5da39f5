LOCK = "/locks/orderIdLock"

def order(zk):
    acquire(zk)
    outcome = work()
    zk.delete(LOCK)  # finally: whatever the outcome
    log("success" if outcome == "ok" else outcome)

def acquire(zk):
    while True:
        made = zk.create(LOCK, mode=EPHEMERAL)
        if made.err != "NodeExists":
            return made.path  # or throws
        # One call sets the watch and looks.
        gone = latch()
        if zk.exists(LOCK, watch=gone.open).stat:
            gone.wait()

def work():  # a database call, which may fail
    enter("order id")
    outcome = pick(["ok", "error"])
    leave("order id")
    return outcome

node("/locks")
for name in ["A", "B"]:
    client(name, order)
