# Like Java's synchronized.
lock = local_lock("generator")

def order(zk):
    lock.acquire()
    state.id = next_id()
    lock.release()

def next_id():
    count = store.get("counter", 0)
    store.set("counter", count + 1)
    return count + 1

client("A1", order, process="A")
client("A2", order, process="A")
