def serving(world):
    if world.leader:
        return "all"
    return "reads" if any([s.serving for s in world.servers.values()]) else "nothing"

def promised_by_two(world):
    """A promised write was proposed while only two servers were running."""
    running = len(world.servers)
    for e in world.events:
        running += {"stopped": -1, "started": 1}.get(e.kind, 0)
        if e.kind == "proposed" and running == 2 and e.writes[0] in world.acknowledged:
            return True
    return False

def logged_on(world):
    holders = "-".join([str(id) for id in sorted(world.servers) if "w1" in world.servers[id].log])
    return holders + ("-committed" if world.history else "")

def caught_up(world):
    """A read on an observer missed a write, which a later sync and read there saw."""
    for i, read in enumerate(world.requests):
        if read.verb == "read" and read.missed and world.servers[read.server].observer:
            if any([r.verb == "sync" and r.server == read.server and read.missed in r.saw for r in world.requests[i:]]):
                return True
    return False

fact("serving", serving)
fact("promised-by-two", promised_by_two)
fact("logged-on", logged_on)
fact("caught-up", caught_up)
