LOCK = "/locks02"

def order(zk):
    me = zk.create(LOCK + "/orderIdLock",
        mode=EPHEMERAL_SEQUENTIAL).path
    if line_up(zk)[0] == me:
        work(zk, me)
        return

    done = latch()
    def on_event(event):
        if event.type == NODE_DELETED:
            work(zk, me)
            done.open()

    queue = line_up(zk)
    place = queue.index(me)
    if place > 0:
        ahead = queue[place - 1]
        if zk.get_data(ahead, watch=on_event).err:
            log("error logged; answering success")
            return
    done.wait()

def line_up(zk):
    names = zk.get_children(LOCK).children
    return [LOCK + "/" + n for n in sorted(names)]

def work(zk, me):
    enter("order id")
    leave("order id")
    mine = zk.exists(me).stat
    if mine:
        zk.delete(me, mine.version)

node(LOCK)
for name in ["A", "B", "C"]:
    client(name, order)
