# faults: 0
# verdict: holds
# Each handle has its own session and its own event thread.
def main(zk):
    spare, gone = connect(), latch()
    spare.create("/spare", mode=EPHEMERAL)
    zk.exists("/spare", watch=gone.open)
    spare.close()
    gone.wait()
    log(zk.create("/spare", mode=EPHEMERAL).path)

client("A", main)
