connected = latch()

# The watcher. It is called with news.
def on_event(event):
    if event.type == NONE:
        if event.state == SYNC_CONNECTED:
            connected.open()

# The program. zk is its handle.
def app(zk):
    connected.wait()
    zk.create("/hello", "world")
    zk.get_data("/hello")
    zk.close()

client("A", app, watcher=on_event,
    timeout=30000, connected=False)
