# faults: 0
# verdict: fails
# breaks: no-error
# needs: reap
# slow: A
def rejoin(zk):
    zk.create("/group", mode=CONTAINER)
    zk.delete(zk.create("/group/m").path)
    log(zk.create("/group/m").path)

client("A", rejoin)
