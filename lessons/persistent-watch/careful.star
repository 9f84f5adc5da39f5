def on_event(event):
    zk = event.zk
    if event.state != SYNC_CONNECTED:
        return
    if event.type == NONE:
        # Just connected: watch, then read.
        zk.add_watch("/w", on_event,
            PERSISTENT)
    if event.type != NODE_CHILDREN_CHANGED:
        got = zk.get_data("/w")
        if not got.err:
            state.seen.append(got.data)

def reader(zk):
    state.seen = []

def writer(zk):
    for value in ["v1", "v2", "v3"]:
        zk.set_data("/w", value)

node("/w", "v0")
client("A", reader, watcher=on_event)
client("B", writer)
