def listed(world, c):
    return world.stat("/servers/" + c.name) != None

def registered(world, c):
    return any([k.client == c.name and k.method == "create" and not k.result.err for k in world.calls])

def dead_but_listed(world, c):
    return not c.alive and world.owner("/servers/" + c.name) == c.name

def alive_but_unlisted(world, c):
    return c.alive and registered(world, c) and not c.has_session and not listed(world, c)

def roll_call(world):
    rows = []
    for c in world.clients.values():
        tone = "bad" if dead_but_listed(world, c) or alive_but_unlisted(world, c) else "good"
        rows.append((c.name, [
            "running" if c.alive else ("stopped", "muted"),
            "open" if c.has_session else ("ended", "muted"),
            ("listed" if listed(world, c) else "not listed", tone if registered(world, c) else "muted"),
        ]))
    return rows

def wrong_both_ways(world):
    clients = world.clients.values()
    return any([dead_but_listed(world, c) for c in clients]) and any([alive_but_unlisted(world, c) for c in clients])

def node_of_c(world):
    if not world.stat("/servers/C"):
        return "gone"
    creates = [k for k in world.calls if k.method == "create" and k.path == "/servers/C"]
    return "kept" if len(creates) == 1 else "remade"

panel("roll-call", roll_call, columns=["process", "session", "node"])
fact("node-of-c", node_of_c)
fact("wrong-both-ways", wrong_both_ways)
