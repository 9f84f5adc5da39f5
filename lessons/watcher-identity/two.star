def default(event):
    if event.type != NONE:
        state.default.append(event.type)

def custom(event):
    if event.type != NONE:
        state.custom.append(event.type)

def app(zk):
    state.default, state.custom = [], []
    zk.exists("/p", watch=True)
    zk.exists("/p", watch=custom)
    zk.create("/p")
    zk.delete("/p")

client("A", app, watcher=default)
