# faults: 0
# verdict: holds
# omits: stretches
def main(zk):
    def changed(event):
        state.changed = True
    state.changed = False
    if zk.get_data("/n", watch=changed).data == "old":
        while not state.changed:
            sleep()

node("/n", "old")
client("A", main)
client("B", lambda zk: zk.set_data("/n", "new"))
