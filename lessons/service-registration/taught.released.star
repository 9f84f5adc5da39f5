def on_event(event):
    if event.state == SYNC_CONNECTED:
        register(event.zk)

def register(zk):
    made = zk.create("/servers/seckillServer",
        HOSTS[zk.name] + ":8888",
        mode=EPHEMERAL_SEQUENTIAL)
    if made.err:
        log(made.err)

def serve(zk):
    pass  # the service itself runs here

HOSTS = {"A": "host-a", "B": "host-b"}
node("/servers")
for name in HOSTS:
    client(name, serve, timeout=30000,
        watcher=on_event, connected=False)
