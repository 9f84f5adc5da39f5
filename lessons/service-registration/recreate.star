def on_event(event):
    if event.state == SYNC_CONNECTED:
        zk = event.zk
        if state.me:
            zk.delete(state.me)  # "start clean"
        state.me = zk.create(
            "/servers/shop-",
            "host-a:8888",
            mode=EPHEMERAL_SEQUENTIAL).path

def supervise(zk):
    zk.add_watch("/servers", on_change)

def on_change(event):
    if event.type == NODE_DELETED:
        log("A is dead: failing over")

state.me = None
node("/servers")
client("A", lambda zk: None, timeout=30000,
    watcher=on_event, connected=False)
client("Boss", supervise)
