def on_event(event):
    log(event.state)

def member(zk):
    zk.create("/a", mode=EPHEMERAL)

def observer(zk):
    zk.exists("/a", watch=log)

client("A", member, watcher=on_event,
    timeout=4000, connected=False)
client("B", observer)
