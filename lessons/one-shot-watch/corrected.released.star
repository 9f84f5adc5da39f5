def reader(zk):
    def read():
        # Go round until a watch is in place.
        while zk.state != "CLOSED":
            got = zk.get_data("/c",
                watch=on_event)
            if not got.err:
                state.seen.append(got.data)
                return
            # This can watch a missing node.
            got = zk.exists("/c",
                watch=on_event)
            if not got.err and not got.stat:
                state.seen.append(None)
                return

    def on_event(event):
        if event.type != NONE:
            read()

    state.seen = []
    read()

def writer(zk):
    for value in ["v1", "v2", "v3"]:
        zk.set_data("/c", value)
    zk.delete("/c")
    zk.create("/c", "v4")

node("/c", "v0")
client("A", reader)
client("B", writer)
