def custom(event):
    if event.type != NONE:
        state.custom.append(event.type)

def observer(zk):
    state.custom = []
    zk.get_data("/p", watch=custom)
    zk.get_children("/p", watch=custom)

def remover(zk):
    zk.delete("/p")

def changer(zk):
    zk.set_data("/p", "ppp")
    zk.create("/p/c")

node("/p")
client("A", observer)
client("B", remover)
client("C", changer)
