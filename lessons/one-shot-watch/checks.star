VALUES = ["v0", "v1", "v2", "v3", "v4"]

def seen(world):
    a = world.clients.get("A")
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
    if world.data("/c") != "v4" or world.stat("/c").version != 0:
        return "writes-missing"

def values(world):
    now = world.data("/c")
    cells = [(value or "no node", "muted") for value in seen(world)]
    if cells:
        cells[-1] = (cells[-1][0], "good" if seen(world)[-1] == now else "bad")
    return [("truth", [now or "no node"]), ("read", cells)]

at_end("current", current)
always("honest", honest)
at_end("rewritten", rewritten)
panel("values", values)
fact("events", lambda world: len([e for e in world.events if e.client == "A" and e.type != NONE]))
