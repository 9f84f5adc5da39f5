# Only the event thread reads, so an old
# value can never land on a newer one.
def on_event(event):
    if event.state == SYNC_CONNECTED:
        read(event.zk)  # connected, or a change

def read(zk):
    while True:
        got = zk.get_data("/c", watch=on_event)
        if not got.err:
            state.seen.append(got.data)
        if got.err != "NoNode":
            return
        # This can watch a missing node.
        got = zk.exists("/c", watch=on_event)
        if got.err:
            return  # a reconnect leads back here
        if not got.stat:
            state.seen.append(None)
            return

def reader(zk):
    state.seen = []

def writer(zk):
    for value in ["v1", "v2", "v3"]:
        zk.set_data("/c", value)
    zk.delete("/c")
    zk.create("/c", "v4")

node("/c", "v0")
client("A", reader, watcher=on_event)
client("B", writer)
