def writer(zk):
    me = acquire(zk)
    if not me:
        return
    state.ticket = int(me[-10:])
    saved = store.set("report", zk.name)
    state.saved = saved.err or "OK"
    zk.delete(me)

# The corrected queue lock. It returns
# None if the session ends first.
def acquire(zk):
    me = zk.create("/locks/n-",
        mode=EPHEMERAL_SEQUENTIAL)
    while not me.err:
        listed = zk.get_children("/locks")
        if listed.err:
            return None
        queue = ["/locks/" + name
            for name in sorted(listed.children)]
        if queue[0] == me.path:
            return me.path
        woken = latch()
        ahead = queue[queue.index(me.path) - 1]
        if not zk.get_data(ahead,
                watch=woken.open).err:
            woken.wait()

node("/locks")
client("A", writer)
client("B", writer)
