# faults: 1
# verdict: holds
# The count of tries reaches only the log, so a failed round changes nothing.
def taker(zk):
    tries = 0
    while zk.create("/token", mode=EPHEMERAL).err:
        tries += 1
        log("try %d" % tries)
        sleep(100)
    enter("turn")
    leave("turn")
    zk.close()

client("A", taker)
client("B", taker)
