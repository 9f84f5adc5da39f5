LOCK = "/locks/orderIdLock"

def has_answered(c):
    return c.done or getattr(c.state, "answer", None) != None

def truthful(world):
    for c in world.clients.values():
        if c.entered > max(1, c.sessions):  # a restart brings a new session and a new request
            return "twice"
        if has_answered(c) and (c.entered == 0 or c.name in world.inside("order id")):
            return "answered-early"
        if getattr(c.state, "workFailed", False) and getattr(c.state, "answer", None) == "success":
            return "hid-failure"

def served(world):
    for c in world.clients.values():
        if c.alive and c.entered == 0:
            return "unserved"
        if c.alive and not c.has_session:
            return "no-session"

def has_ephemerals(world, path=""):
    below = [path + "/" + name for name in world.children(path or "/")]
    return any([world.owner(child) != None or has_ephemerals(world, child) for child in below])

def released(world):
    if has_ephemerals(world):
        return "left-behind"

# The create met the lock, and the very next call found it gone.
def asleep_at_free_lock(world):
    if world.children("/locks"):
        return False
    for c in world.clients.values():
        calls = [call for call in world.calls if call.client == c.name]
        if not c.alive or c.entered or len(calls) < 2:
            continue
        refused, last = calls[-2:]
        if refused.result.err != "NodeExists" or last.method != "getChildren" or not last.watch or last.result.err:
            continue
        if not last.result.children and not any([e.client == c.name and e.step > last.step for e in world.events]):
            return True
    return False

def request(world, c):
    inside = c.name in world.inside("order id")
    if inside:
        work = ("working", "warn")
    elif c.entered:
        work = ("ran", "good")
    else:
        work = ("not-yet", "muted")
    if not has_answered(c):
        return [("not-yet", "muted"), work]
    return [("yes", "good") if c.entered and not inside else ("too-early", "bad"), work]

# Crowd.java checks itself, which lets the finder take its processes apart.
if not param("crowd", 0):
    always("truthful", truthful)
    at_end("served", served)
    at_end("released", released)
fact("asleep", asleep_at_free_lock)
fact("holder", lambda world: world.owner(LOCK) or "nobody")
panel("requests", lambda world: [(c.name, request(world, c)) for c in world.clients.values()], columns=["answered", "work"])
