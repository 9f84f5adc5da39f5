# faults: 0
# verdict: fails
# breaks: progress
# needs: repeat
# Each timeout leaves a watcher behind. That bounds the search, and must not hide that the wait has no end.
def waiter(zk):
    while True:
        made = latch()
        if zk.exists("/never", watch=made.open).stat or made.wait(timeout=1000):
            break

def heartbeat(zk):
    while True:
        sleep(1000)

client("A", waiter)
client("B", heartbeat)
