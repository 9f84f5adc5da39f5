def on_event(event):
    if event.state == EXPIRED:
        state.expired.open()

def service(zk):
    # One round for each session.
    while True:
        state.expired = latch()
        zk.create("/a", mode=EPHEMERAL)
        state.expired.wait()
        zk = connect(on_event)

client("A", service, watcher=on_event,
    timeout=4000, connected=False)
