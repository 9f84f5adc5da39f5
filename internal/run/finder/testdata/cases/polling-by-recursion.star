# faults: 0
# verdict: holds
def wait_for(zk):
    if not zk.exists("/go").stat:
        sleep(10)
        wait_for(zk)

client("A", wait_for)
client("B", lambda zk: zk.create("/go"))
