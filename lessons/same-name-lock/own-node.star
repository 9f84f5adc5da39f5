LOCK = "/locks/orderIdLock"
LOST = "ConnectionLoss"

def order(zk):
    acquire(zk)
    outcome = work()
    release(zk)  # finally: whatever the outcome
    log("success" if outcome == "ok" else outcome)

def acquire(zk):
    while True:
        made = zk.create(LOCK, mode=EPHEMERAL)
        if made.err not in ["NodeExists", LOST]:
            return made.path  # or throws
        gone = latch()
        lock = look(zk, lambda event: gone.open())
        if is_mine(zk, lock):
            return  # only the reply was lost
        if lock:
            gone.wait()

def release(zk):
    while is_mine(zk, look(zk)):
        if zk.delete(LOCK).err != LOST:
            return

def look(zk, watch=None):
    while True:
        seen = zk.exists(LOCK, watch=watch)
        if seen.err != LOST:
            return seen.stat

def is_mine(zk, lock):
    me = zk.session_id
    return lock and lock.ephemeral_owner == me

def work():  # a database call, which may fail
    enter("order id")
    outcome = pick(["ok", "error"])
    leave("order id")
    return outcome

node("/locks")
for name in ["A", "B"]:
    client(name, order)
