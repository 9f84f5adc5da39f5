LOCK = "/locks02"

def order(zk):
    me = zk.create(LOCK + "/orderIdLock",
        mode=EPHEMERAL_SEQUENTIAL).path
    while True:
        queue = line_up(zk)
        place = queue.index(me)
        if place == 0:
            break
        # Each waiter watches a different node.
        woken = latch()
        ahead = zk.get_data(queue[place - 1],
            watch=woken.open)
        if not ahead.err:
            woken.wait()
    enter("order id")
    leave("order id")
    zk.delete(me)

def line_up(zk):
    names = zk.get_children(LOCK).children
    return [LOCK + "/" + n for n in sorted(names)]

node(LOCK)
for i in range(param("contenders", 10)):
    client("C%d" % (i + 1), order)
