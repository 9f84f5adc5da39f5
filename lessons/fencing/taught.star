def writer(zk):
    me = acquire(zk)
    if not me:
        return
    state.ticket = int(me[-10:])
    saved = store.set("report", zk.name)
    state.saved = saved.err or "OK"
    retry(zk.delete, me)

# The corrected queue lock. It returns
# None if the session ends first.
def acquire(zk):
    me = join(zk)
    while me:
        listed = retry(zk.get_children, "/locks")
        if listed.err:
            return None
        queue = ["/locks/" + name
            for name in sorted(listed.children)]
        if queue[0] == me:
            return me
        woken = latch()
        ahead = queue[queue.index(me) - 1]
        if not zk.get_data(ahead,
                watch=woken.open).err:
            woken.wait()

def join(zk):
    while True:
        made = zk.create("/locks/n-",
            mode=EPHEMERAL_SEQUENTIAL)
        if made.err != "ConnectionLoss":
            return None if made.err else made.path
        # It may have been made all the same.
        mine = retry(zk.get_ephemerals, "/locks")
        if mine.err:
            return None
        if mine.paths:
            return mine.paths[0]

# A long pause can cost the connection too.
def retry(call, path):
    while True:
        result = call(path)
        if result.err != "ConnectionLoss":
            return result

node("/locks")
client("A", writer)
client("B", writer)
