def on_event(event):
    if event.state == SYNC_CONNECTED:
        zk = event.zk
        zk.add_watch("/servers",
            lambda event: reload(zk), PERSISTENT)
        reload(zk)

def reload(zk):
    listed = zk.get_children("/servers")
    if listed.err:
        return  # an event will follow
    found = []
    for name in listed.children:
        read = zk.get_data("/servers/" + name)
        if read.err == "NoNode":
            continue  # it has just left
        if read.err:
            return
        found.append(read.data)
    state.servers = found

def provider(zk):
    host = "host-" + zk.name.lower()
    me = zk.create("/servers/shop-",
        host + ":8888", mode=EPHEMERAL_SEQUENTIAL)
    if zk.name == "B" and not me.err:
        # Later, B moves to another port.
        zk.set_data(me.path, host + ":9999")

state.servers = None  # the list that C calls
node("/servers")
client("A", provider)
client("B", provider)
client("C", lambda zk: None, timeout=30000,
    watcher=on_event, connected=False)
