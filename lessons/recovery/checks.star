def fate(world):
    return world.requests[-1].fate if world.requests else None

def truncated(world):
    return any([e.kind == "truncated" and e.message == "TRUNC" and "w2" in e.writes for e in world.events])

fact("fate", fate)
fact("truncated", truncated)
fact("orphan-kept", lambda world: "w2" in world.appeared)
fact("mode", lambda world: world.servers[3].sync)
fact("too-far-behind", lambda world: any([e.kind == "chose-sync" and e.why == "before-window" for e in world.events]))
