LOST = "ConnectionLoss"

def join(zk):
    while True:
        made = zk.create("/locks/n-",
            mode=EPHEMERAL_SEQUENTIAL)
        if made.err != LOST:
            return made.path

def order(zk):
    me = join(zk)
    while True:
        queue = line_up(zk)
        if queue[0] == me:
            break
        woken = latch()
        ahead = queue[queue.index(me) - 1]
        if not zk.get_data(ahead,
                watch=woken.open).err:
            woken.wait()
    enter("order id")
    leave("order id")
    while zk.delete(me).err == LOST:
        pass

def line_up(zk):
    listed = zk.get_children("/locks")
    if listed.err == LOST:
        return line_up(zk)
    names = sorted(listed.children,
        key=lambda name: name[-10:])
    return ["/locks/" + n for n in names]

node("/locks")
client("A", order)
client("B", order)
