# A client that keeps one kind of watch on /p.
def watching_by(read):
    def observer(zk):
        def watch(event=None):
            return read(zk)("/p", watch=watch)
        if watch().err:
            watch()  # try once more
    return observer

def changer(zk):
    zk.create("/p")
    zk.set_data("/p", "1")
    zk.create("/p/c")
    zk.set_data("/p/c", "2")
    zk.create("/p/c/g")
    zk.delete("/p/c/g")
    zk.delete("/p/c")
    zk.delete("/p")

client("A", watching_by(lambda z: z.exists))
client("B", watching_by(lambda z: z.get_data))
client("C", watching_by(lambda z: z.get_children))
client("D", changer)
