# faults: 0
# verdict: fails
# breaks: exclusive
# needs: timeout
# slow: A
def holder(zk):
    enter("work")
    leave("work")
    zk.delete("/lock")

def hasty(zk):
    free = latch()
    if zk.exists("/lock", watch=free.open).stat:
        free.wait(timeout=500)
    enter("work")

node("/lock")
client("A", holder)
client("B", hasty)
