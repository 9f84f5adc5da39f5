def round_and_epoch(world):
    if not world.leader:
        return None
    leader = world.servers[world.leader]
    return "%d-%d" % (leader.round, leader.current_epoch)

def taken_over(world):
    """Two different leaders have each committed a write that the client was promised."""
    if len(world.acknowledged) < 2:
        return False
    return len(set([e.server for e in world.events if e.kind == "committed" and e.writes[0] in world.acknowledged])) > 1

def lowest_leads(world):
    """Server 1 leads, and its zxid has won it another server's vote."""
    return world.leader == 1 and any([e.kind == "adopted-vote" and e.why == "zxid" and e.vote == 1 for e in world.events])

fact("leader", lambda world: world.leader)
fact("lowest-leads", lowest_leads)
fact("round-and-epoch", round_and_epoch)
fact("taken-over", taken_over)
