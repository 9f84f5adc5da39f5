ROOT = "/path/to/election"

def believes(c):
    return c.alive and bool(getattr(c.state, "leader", False))

def owners(world):
    return [world.owner(ROOT + "/" + name) for name in world.children(ROOT)]

def has_leader(world):
    clients = world.clients.values()
    if len(clients) < 3:
        return "no-candidates"
    if any([c.alive for c in clients]) and not any([believes(c) for c in clients]):
        return "leaderless"

# No recipe can know of its expiry at once, so until the run settles only live sessions count.
def one_leader(world):
    if len([c for c in world.clients.values() if believes(c) and c.name in owners(world)]) > 1:
        return "two-leaders"

def rightful(world):
    for c in world.clients.values():
        if believes(c) and owners(world)[:1] != [c.name]:
            return "pretender"

def one_node_each(world):
    for c in world.clients.values():
        count = len([owner for owner in owners(world) if owner == c.name])
        if c.alive and count != 1:
            return "extra-node" if count else "dropped-out"

def beliefs(world):
    first = owners(world)[:1]
    believers = [(c.name, "good" if [c.name] == first else "bad") for c in world.clients.values() if believes(c)]
    nobody = [("nobody", "muted")]
    return [("believes", believers or nobody), ("smallest", first or nobody)]

may_wait()
at_end("has-leader", has_leader)
always("one-leader", one_leader)
at_end("rightful", rightful)
at_end("one-node", one_node_each)
fact("believers", lambda world: len([c for c in world.clients.values() if believes(c)]))
panel("who-leads", beliefs)
