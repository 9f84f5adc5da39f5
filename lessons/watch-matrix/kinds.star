def on_event(event):
    log(event.type, event.path)

def observer(zk):
    zk.get_data("/g", watch=on_event)
    zk.get_children("/g", watch=on_event)

def changer(zk):
    zk.set_data("/g", "new")
    zk.create("/g/b")

node("/g/a", "old")
client("A", observer)
client("B", changer)
