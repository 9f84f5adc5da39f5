# faults: 0
# verdict: holds
# omits: piled
def mirror(zk):
    while True:
        changed = latch()
        zk.get_data("/n", watch=changed.open)
        changed.wait(timeout=1000)

def heartbeat(zk):
    while True:
        sleep(1000)

node("/n")
client("A", mirror)
client("B", heartbeat)
