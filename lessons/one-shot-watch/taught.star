def reader(zk):
    def read():
        got = zk.get_data("/c",
            watch=on_event)
        if got.err:
            log("error logged")
        else:
            state.seen.append(got.data)

    def on_event(event):
        log("it changed")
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
