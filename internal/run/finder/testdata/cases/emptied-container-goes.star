# faults: 1
# verdict: holds
# However its member leaves, the group is gone in the end.
def member(zk):
    zk.multi([op.create("/group", mode=CONTAINER), op.create("/group/m", mode=EPHEMERAL)])
    zk.delete("/group/m")

client("A", member)
at_end("no group", lambda world: not world.stat("/group"))
