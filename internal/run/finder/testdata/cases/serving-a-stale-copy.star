# faults: 0
# verdict: fails
# breaks: mirrored
# needs: repeat
def mirror(zk):
    data = zk.get_data("/n").data
    while True:
        store.set("copy", data)
        sleep(1000)

node("/n", "old")
client("A", mirror)
client("B", lambda zk: zk.set_data("/n", "new"))
at_end("mirrored", lambda world: world.store("copy") == world.data("/n"))
