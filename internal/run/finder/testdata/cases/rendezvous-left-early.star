# faults: 0
# verdict: fails
# breaks: progress
# One runner takes its node away before the other has counted it.
def runner(zk):
    me = zk.create("/line/r", mode=EPHEMERAL_SEQUENTIAL).path
    while True:
        more = latch()
        if len(zk.get_children("/line", watch=more.open).children) == 2:
            break
        more.wait()
    zk.delete(me)

node("/line")
client("A", runner)
client("B", runner)
