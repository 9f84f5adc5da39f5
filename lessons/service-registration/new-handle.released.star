def on_event(event):
    if event.state == EXPIRED:
        connect(on_event)  # as some libraries do

def serve(zk):
    zk.create("/servers/seckillServer",
        "host-a:8888", mode=EPHEMERAL_SEQUENTIAL)

node("/servers")
client("A", serve, timeout=30000, watcher=on_event)
