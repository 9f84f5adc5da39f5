LOCK = "/locks02"

def served(world):
    for c in world.clients.values():
        if c.alive and c.entered == 0:
            return "unserved"
        if c.entered > max(1, c.sessions):  # a restart brings a new session and a new request
            return "twice"
        if c.alive and not c.has_session:
            return "no-session"

def in_time(world):
    for c in world.clients.values():
        if getattr(c.state, "answeredEarly", False):
            return "answered-early"

def queue_empty(world):
    if world.children(LOCK):
        return "left-behind"

# Both still have their nodes, so neither a holder's expiry nor a delete by hand let the second one in.
def jumped(world):
    owners = [world.owner(LOCK + "/" + name) for name in world.children(LOCK)]
    by_hand = any([a.verb == "shell" and "delete" in a.text for a in world.actions])
    return not by_hand and len([name for name in world.inside("order id") if name in owners]) > 1

def watch_result(world):
    results = [call.result.err or "ok" for call in world.calls if call.client == "B" and call.watch]
    return results[0] if results else "none"

def woken_when(world):
    crashed = [a.step for a in world.actions if a.verb == "crash"]
    told = [e.step for e in world.events if e.type == "NodeDeleted"]
    if not crashed or not told:
        return "never"
    return "at-once" if told[0] == crashed[0] else "at-expiry"

# Crowd.java checks itself, which lets the finder take its processes apart.
if not param("crowd", 0):
    at_end("served", served)
    at_end("in-time", in_time)
    at_end("empty", queue_empty)
fact("jumped", jumped)
fact("watch-result", watch_result)
fact("woken-when", woken_when)
