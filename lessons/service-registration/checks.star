# In this search every session survives, so no node has a reason to go.
BRIEF = param("brief", 0)

def providers(world):
    return [c for c in world.clients.values() if c.name in ["A", "B"]]

def address(c):
    return "host-%s:8888" % c.name.lower()

def paths(world):
    return ["/servers/" + child for child in world.children("/servers")]

def entries(world, c):
    return [path for path in paths(world) if world.data(path) == address(c)]

def share_a_session(world, nodes):
    return len(nodes) > 1 and len(set([world.stat(path).ephemeral_owner for path in nodes])) < len(nodes)

# An old session's node may stand beside the new one's until the server ends that session.
def once(world):
    if any([share_a_session(world, entries(world, c)) for c in providers(world)]):
        return "duplicate"

def listed(world):
    for c in providers(world):
        count = len(entries(world, c))
        if c.alive and count != 1:
            return "duplicate" if count else "unlisted"

def only_live(world):
    live = [address(c) for c in providers(world) if c.alive]
    if any([world.data(path) not in live for path in paths(world)]):
        return "ghost"

def steady(world):
    parent = world.stat("/servers")
    if parent == None:
        return
    # cversion counts creates and deletes.
    deletes = (parent.cversion - parent.num_children) // 2
    if not BRIEF:
        # Each session that has ended accounts for one delete, and the last one for any number.
        if any([c.sessions and not c.has_session for c in providers(world)]):
            return
        for c in providers(world):
            deletes -= max(0, c.sessions - 1)
    if deletes > 0:
        return "flicker"

def registered_twice(world):
    if any([action.verb == "shell" and "create" in action.text for action in world.actions]):
        return False
    return once(world) != None

def listed_names(world):
    return "-".join([c.name for c in providers(world) if entries(world, c)]) or "nobody"

def listing(world, c):
    count = len(entries(world, c))
    if not count:
        return [("missing", "bad" if c.alive and c.sessions and not c.has_session else "muted")]
    return [(address(c), "good" if c.alive else "warn")] + [(address(c), "bad")] * (count - 1)

always("once", once)
at_end("listed", listed)
at_end("only-live", only_live)
always("steady", steady)
fact("registered-twice", registered_twice)
fact("listed-names", listed_names)
fact("creates", lambda world: len([call for call in world.calls if call.method == "create"]))
panel("registry", lambda world: [(c.name, listing(world, c)) for c in providers(world)])
