def fate(world):
    return world.requests[-1].fate if world.requests else None

def truncated(world):
    return any([e.kind == "truncated" and e.message == "TRUNC" and "w2" in e.writes for e in world.events])

def orphan_kept(world):
    """No follower logged w2 in the epoch that proposed it, and yet it took effect."""
    kinds = [e.kind for e in world.events if e.kind == "logged" and "w2" in e.writes or e.kind == "chose-epoch" and e.epoch > 1]
    return "w2" in world.appeared and kinds[0] == "chose-epoch"

fact("fate", fate)
fact("truncated", truncated)
fact("orphan-kept", orphan_kept)
fact("mode", lambda world: world.servers[3].sync)
fact("too-far-behind", lambda world: any([e.kind == "chose-sync" and e.why == "before-window" for e in world.events]))
