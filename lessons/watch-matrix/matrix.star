def observer(zk):
    read = {"A": zk.exists,
            "B": zk.get_data,
            "C": zk.get_children}[zk.name]

    def on_event(event):
        read("/p", watch=on_event)

    if read("/p", watch=on_event).err:
        # Try once more.
        read("/p", watch=on_event)

def changer(zk):
    zk.create("/p")
    zk.set_data("/p", "1")
    zk.create("/p/c")
    zk.set_data("/p/c", "2")
    zk.create("/p/c/g")
    zk.delete("/p/c/g")
    zk.delete("/p/c")
    zk.delete("/p")

for name in ["A", "B", "C"]:
    client(name, observer)
client("D", changer)
