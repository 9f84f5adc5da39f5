LOCK = "/path/to/lock"

def served(world):
    for c in world.clients.values():
        if c.alive and c.entered == 0:
            return "unserved"
        if c.alive and not c.has_session:
            return "no-session"

def queue_empty(world):
    if world.children(LOCK):
        return "left-behind"

def owners(world):
    return [world.owner(LOCK + "/" + name) for name in world.children(LOCK)]

# The first in the queue ran its watcher between setting the watch and starting to wait, and has not looked since.
def asleep(world):
    queue = owners(world)
    c = world.clients.get(queue[0]) if queue else None
    if c == None or not c.alive or c.wakeups == 0:
        return False
    calls = [call for call in world.calls if call.client == c.name and call.method != "getAllChildrenNumber"]
    last = calls[-1]
    steps = [a for a in world.actions if a.verb == "step" and a.client == c.name and a.step > last.step]
    notifies = [a.step for a in steps if "event" in a.text]
    waits = [a.step for a in steps if "event" not in a.text]
    return bool(last.watch and notifies and waits) and notifies[-1] < waits[0]

at_end("served", served)
at_end("empty", queue_empty)
fact("asleep", asleep)
fact("left", lambda world: "-".join([str(owner) for owner in owners(world)]) or "nothing")
