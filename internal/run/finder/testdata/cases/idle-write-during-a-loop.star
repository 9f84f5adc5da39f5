# faults: 0
# verdict: fails
# breaks: no-error
# The watcher's write changes nothing, but it is an error while the other thread goes through the dict.
def main(zk):
    known = {"/n": True}
    def changed(event):
        known["/n"] = True
    zk.exists("/n", watch=changed)
    for path in known:
        sleep()

client("A", main)
client("B", lambda zk: zk.create("/n"))
