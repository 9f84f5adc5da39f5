connected = latch()

def on_event(event):
    if event.state == SYNC_CONNECTED:
        state.types.append(event.type)
        if event.type == NONE:
            connected.open()
        else:
            log(event.path)

def app(zk):
    state.types = []
    connected.wait()
    zk.add_watch("/p", on_event, PERSISTENT)
    zk.create("/p")
    zk.set_data("/p", "1")
    zk.create("/p/c")
    zk.delete("/p/c")
    zk.delete("/p")

    # A watch can also be taken back.
    zk.remove_watches("/p")
    zk.exists("/q", watch=True)
    zk.remove_watches("/q")
    zk.get_children("/r", watch=True)
    zk.remove_watches("/r")

node("/r")
client("A", app, watcher=on_event,
    connected=False)
