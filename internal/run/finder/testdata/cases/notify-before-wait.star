# faults: 0
# verdict: fails
# breaks: progress
def main(zk):
    bell = monitor()
    if not zk.exists("/go", watch=lambda event: bell.notify_all()).stat:
        bell.wait()

client("A", main)
client("B", lambda zk: zk.create("/go"))
