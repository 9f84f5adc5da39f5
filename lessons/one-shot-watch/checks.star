VALUES = ["v0", "v1", "v2", "v3", "v4"]
LAST = ("v6", 1) if param("again", 0) else ("v4", 0)

def seen(world):
    a = world.clients.get("A")
    # Java keeps no history, which would multiply the bug finder's states.
    if a and hasattr(a.state, "latest"):
        return [a.state.latest]
    values = getattr(a.state, "seen", []) if a else []
    return values if type(values) == "list" else []

def current(world):
    a = world.clients.get("A")
    if a and not a.alive:
        return
    if not seen(world):
        return "never-read"
    if seen(world)[-1] != world.data("/c"):
        return "out-of-date"

def honest(world):
    now = world.data("/c") or "v3"
    for value in seen(world):
        if value in VALUES and now in VALUES and value > now:
            return "invented"

def rewritten(world):
    b = world.clients.get("B")
    if b and not b.alive:
        return
    if not world.stat("/c") or (world.data("/c"), world.stat("/c").version) != LAST:
        return "writes-missing"

def own_calls(world):
    typed = [action.step for action in world.actions if action.verb == "shell"]
    return [call for call in world.calls if call.client == "A" and call.step not in typed]

def values(world):
    now = world.data("/c")
    history = seen(world)
    if history and hasattr(world.clients["A"].state, "latest"):
        history = [call.result.data for call in own_calls(world) if call.method == "getData" and not call.result.err]
        history += [] if history[-1:] == seen(world) else seen(world)
    cells = [(value or "no node", "muted") for value in history[-8:]]
    if cells:
        cells[-1] = (cells[-1][0], "good" if seen(world)[-1] == now else "bad")
    return [("truth", [now or "no node"]), ("read", cells)]

def events(world):
    return len([e for e in world.events if e.client == "A" and e.type != NONE])

def watch_lost(world):
    reads = own_calls(world)
    a = world.clients.get("A")
    if not (reads and seen(world)[-1:] == ["v0"] and a.alive and a.has_session and world.stat("/c")):
        return False
    return reads[-1].result.err == "NoNode" and a.wakeups == events(world)

may_wait()  # a thread may wait for the next change for ever
at_end("current", current)
always("honest", honest)
at_end("rewritten", rewritten)
panel("values", values)
fact("events", events)
fact("watch-lost", watch_lost)
