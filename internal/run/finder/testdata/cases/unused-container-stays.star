# faults: 0
# verdict: fails
# breaks: no group
client("A", lambda zk: zk.create("/group", mode=CONTAINER))
at_end("no group", lambda world: not world.stat("/group"))
