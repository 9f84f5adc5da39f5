def service(zk):
    zk.create("/workers/a", mode=EPHEMERAL)
    zk.get_data("/config", watch=on_event)

def on_event(event):
    if event.type == NONE:
        state.told.append(event.state)
    else:
        state.told.append(event.type)

def admin(zk):
    zk.set_data("/config", "new")

state.told = []
node("/workers")
node("/config", "old")
ensemble(3)
client("A", service, servers=[1, 2, 3])
client("B", admin, servers=[2, 3, 1])
