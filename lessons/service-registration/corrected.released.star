def on_event(event):
    if event.state == SYNC_CONNECTED:
        # Does this session have its node yet?
        mine = event.zk.get_ephemerals("/servers")
        if not mine.err and not mine.paths:
            register(event.zk)
    elif event.state == EXPIRED:
        connect(on_event)  # a new session

def register(zk):
    made = zk.create("/servers/seckillServer",
        HOSTS[zk.name] + ":8888",
        mode=EPHEMERAL_SEQUENTIAL)
    if made.err == "NoNode":
        zk.create("/servers")
        register(zk)
    # After ConnectionLoss, an event will follow.

def serve(zk):
    pass  # the service itself runs here

HOSTS = {"A": "host-a", "B": "host-b"}
node("/servers")
for name in HOSTS:
    client(name, serve, timeout=30000,
        watcher=on_event, connected=False)
