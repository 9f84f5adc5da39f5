def needs(rule, checks = ["durability"]):
    """The run has failed one of the checks with this rule removed, and no other."""
    return lambda world: list(world.without) == [rule] and any([check in world.failed for check in checks])

def latecomer(world):
    return "%s-%s" % (world.servers[1].role, "kept" if "w2" in world.history else "gone")

fact("needs-history-in-votes", needs("history-in-votes"))
fact("needs-majority-ack", needs("majority-ack"))
fact("needs-epoch-in-zxids", needs("epoch-in-zxids", ["agreement", "durability"]))
fact("needs-epoch-in-votes", needs("epoch-in-votes"))
fact("needs-history-before-epoch", needs("history-before-epoch"))
fact("leader", lambda world: world.leader)
fact("latecomer", latecomer)
