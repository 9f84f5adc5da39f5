ROOT = "/path/to/election"
TWO = param("candidates", 3) == 2

def believers(world):
    return [c for c in world.clients.values() if c.alive and getattr(c.state, "leader", False)]

def owners(world):
    return [world.owner(ROOT + "/" + name) for name in world.children(ROOT)]

def has_leader(world):
    if any([c.alive for c in world.clients.values()]) and not believers(world):
        return "leaderless"

# No code can know of its expiry at once, so until the run settles only live sessions count.
def one_leader(world):
    if len([c for c in believers(world) if c.has_session]) > 1:
        return "two-leaders"

def rightful(world):
    if len(believers(world)) > 1:
        return "two-leaders"
    if any([not c.has_session for c in believers(world)]):
        return "pretender"

# Candidates that leave the queue and join it again can wake one another for ever, with a new number each time.
def no_churn(world):
    numbers = [int(name[-10:]) for name in world.children(ROOT) if name[-10:].isdigit()]
    if any([number >= 9 for number in numbers]):
        return "rejoining"
    # Two cannot do so, but the survivor's number shows that it has given up its place.
    if TWO and believers(world) and len(world.children(ROOT)) == 1 and any([number >= 2 for number in numbers]):
        return "rejoining"

def last_watched(world, name):
    paths = [call.path for call in world.calls if call.client == name and call.watch]
    return paths[-1] if paths else None

# The leader and its node have gone, and the first in the queue has joined again and gone back to waiting.
def stuck(world):
    queue = owners(world)
    if believers(world) or len([owner for owner in queue if owner == queue[0]]) < 2:
        return False
    by_hand = any([a.verb == "shell" and ("create" in a.text or "delete" in a.text) for a in world.actions])
    first = world.clients.get(queue[0])
    if by_hand or first == None or not first.alive:
        return False
    watched = last_watched(world, first.name)
    return watched != None and world.stat(watched) != None

def last_watches(world):
    if "C" in [c.name for c in believers(world)]:
        return "leads"
    watched = last_watched(world, "C")
    return watched and world.owner(watched) or "nothing"

def beliefs(world):
    first = owners(world)[:1]
    names = [(c.name, "good" if [c.name] == first else "bad") for c in believers(world)]
    nobody = [("nobody", "muted")]
    return [("believes", names or nobody), ("smallest", first or nobody)]

# OneTerm.java needs only the built-in checks, which lets the finder take its processes apart.
if not param("terms", 0):
    may_wait()
    at_end("has-leader", has_leader)
    always("one-leader", one_leader)
    at_end("rightful", rightful)
    always("no-churn", no_churn)
fact("believers", lambda world: len(believers(world)))
fact("leader", lambda world: "-".join([c.name for c in believers(world)]) or "nobody")
fact("stuck", stuck)
fact("last-watches", last_watches)
panel("who-leads", beliefs)
