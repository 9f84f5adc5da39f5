# faults: 1
# verdict: fails
# breaks: progress
# needs: crash, repeat
def taker(zk):
    while zk.create("/token").err:
        sleep(100)
    zk.delete("/token")

client("A", taker)
client("B", taker)
