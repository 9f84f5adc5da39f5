def default(event):
    if event.type != NONE:
        state.default.append(event.type)

def app(zk):
    state.default = []
    zk.create("/p")
    zk.get_data("/p", watch=True)
    zk.exists("/p", watch=True)
    zk.set_data("/p", "ppp")
    zk.delete("/p")

client("A", app, watcher=default)
