def reader(zk):
    def read():
        got = zk.get_data("/w")
        state.seen.append(got.data)

    def on_event(event):
        kind = event.type
        if kind == NODE_DATA_CHANGED:
            read()
        elif kind == NODE_CHILDREN_CHANGED:
            log("the children changed")

    state.seen = []
    read()
    zk.add_watch("/w", on_event, PERSISTENT)

def writer(zk):
    for value in ["v1", "v2", "v3"]:
        zk.set_data("/w", value)
    zk.create("/w/c")

node("/w", "v0")
client("A", reader)
client("B", writer)
