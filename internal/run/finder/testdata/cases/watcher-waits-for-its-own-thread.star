# faults: 0
# verdict: fails
# breaks: progress
def main(zk):
    def changed(event):
        answered = latch()
        zk.sync("/", callback=answered.open)
        answered.wait()
    zk.exists("/n", watch=changed)
    zk.create("/n")

client("A", main)
