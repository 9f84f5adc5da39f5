def promised_through(world):
    """The servers through which a write after w1 has succeeded."""
    return "-".join(sorted([str(r.server) for r in world.requests[1:] if r.verb == "write" and r.outcome == "ok"])) or "none"

fact("two-leaders", lambda world: len(world.leaders) > 1)
fact("promised-through", promised_through)
fact("stale-after-sync", lambda world: any([r.verb == "sync" and r.missed != None for r in world.requests]))
