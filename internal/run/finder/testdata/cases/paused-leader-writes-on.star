# faults: 1
# verdict: fails
# breaks: exclusive
# needs: pause, expire
def leader(zk):
    if not zk.create("/leader", mode=EPHEMERAL).err:
        enter("lead")

faults("pause")
client("A", leader)
client("B", leader)
