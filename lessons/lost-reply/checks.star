def served(world):
    for c in world.clients.values():
        if c.alive and c.entered == 0:
            return "unserved"
        if c.alive and not c.has_session:
            return "no-session"

def empty(world):
    if world.children("/locks"):
        return "left-behind"

def behind_itself(world):
    if any([a.verb == "shell" and "create" in a.text for a in world.actions]):
        return False
    return any([call.watch and not call.result.err and call.method == "getData" and world.owner(call.path) == call.client and
                had_loss(world, call.client) for call in world.calls])

# Without this, a restarted client that waits for the node of its earlier life would count.
def had_loss(world, name):
    return any([call.client == name and call.method == "create" and call.result.err == "ConnectionLoss" for call in world.calls])

at_end("served", served)
at_end("empty", empty)
fact("behind-itself", behind_itself)
