def on_event(event):
    # This never looks at event.type.
    if event.state == SYNC_CONNECTED:
        log("connected!")
        state.cheers += 1

# This does not wait for the connection.
def app(zk):
    state.cheers = 0
    zk.exists("/hello", watch=True)
    zk.create("/hello", "world")

client("A", app, watcher=on_event,
    timeout=30000, connected=False)
