# faults: 0
# verdict: fails
# breaks: progress
# The watcher can run between the reply and the next line, which then wipes out what it did.
def main(zk):
    def changed(event):
        state.changed = True
    if zk.get_data("/n", watch=changed).data == "old":
        state.changed = False
        while not state.changed:
            sleep()

node("/n", "old")
client("A", main)
client("B", lambda zk: zk.set_data("/n", "new"))
