# faults: 0
# verdict: fails
# breaks: no-error
# needs: timeout
# slow: B
def impatient(zk):
    for _ in range(3):
        if zk.exists("/go").stat:
            return
        sleep(1000)
    fail("gave up")

client("A", impatient)
client("B", lambda zk: zk.create("/go"))
