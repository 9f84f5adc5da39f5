# faults: 0
# verdict: unknown
def backing_off(zk):
    delay = 1
    while not zk.exists("/go").stat:
        delay += 1
        sleep(delay)

client("A", backing_off)
client("B", lambda zk: zk.create("/go"))
