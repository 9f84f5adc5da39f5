def mirror(zk):
    def list_children():
        got = zk.get_children("/w")
        state.copy = {"/w/" + name: "?"
            for name in got.children}

    def on_event(event):
        kind = event.type
        if kind == NODE_CHILDREN_CHANGED:
            list_children()
        elif kind == NODE_DATA_CHANGED:
            data = zk.get_data("/w").data
            state.copy[event.path] = data

    list_children()
    zk.add_watch("/w", on_event,
        PERSISTENT_RECURSIVE)

def writer(zk):
    retry(zk.set_data, "/w", "w2")
    retry(zk.create, "/w/c", "c1")
    retry(zk.set_data, "/w/c", "c2")
    retry(zk.delete, "/w/a")

LOST = "ConnectionLoss"
def retry(call, *args):
    while call(*args).err == LOST:
        pass

node("/w", "w1")
node("/w/a", "a1")
client("A", mirror)
client("B", writer)
