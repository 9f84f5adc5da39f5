def observer(zk):
    def on_event(event):
        # List again, and so watch again.
        got = zk.get_children("/g",
            watch=on_event)
        log(sorted(got.children))

    zk.get_data("/x", watch=on_event)
    zk.get_children("/g", watch=on_event)

def changer(zk):
    zk.create("/x")
    zk.create("/g/b")
    zk.set_data("/g/a", "new")

node("/g/a", "old")
client("A", observer)
client("B", changer)
