LOCK = "/locks/orderIdLock"

def everyone_served(world):
    for name in ["A", "B"]:
        c = world.clients.get(name)
        if c == None or c.alive and c.entered == 0:
            return "unserved"

def work_first(world):
    if any([c.done and c.entered == 0 for c in world.clients.values()]):
        return "answered-early"
    owners = [world.owner("/locks/" + name) for name in world.children("/locks")]
    if any([name not in owners for name in world.inside("order id")]):
        return "no-lock"

def released(world):
    if world.children("/locks"):
        return "left-behind"

def asleep_at_free_lock(world):
    if world.stat("/locks") == None or world.stat(LOCK) != None:
        return False
    for c in world.clients.values():
        calls = [call for call in world.calls if call.client == c.name]
        if not c.alive or c.entered or not calls:
            continue
        last = calls[-1]
        woken = any([e.client == c.name and e.step > last.step for e in world.events])
        if last.watch and not last.result.err and not woken:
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
    if not c.done:
        return [("not-yet", "muted"), work]
    return [("yes", "good") if c.entered and not inside else ("too-early", "bad"), work]

def requests(world):
    return [(c.name, request(world, c)) for c in world.clients.values()]

always("work-first", work_first)
at_end("served", everyone_served)
at_end("released", released)
fact("asleep", asleep_at_free_lock)
panel("requests", requests, columns=["answered", "work"])
