def providers(world):
    return [c for c in world.clients.values() if c.name != "Boss"]

def entries(world, name):
    paths = ["/servers/" + child for child in world.children("/servers")]
    return [world.data(path) or "" for path in paths if world.owner(path) == name]

def once(world):
    for c in providers(world):
        if len(entries(world, c.name)) > max(1, c.sessions):
            return "duplicate"

def listed(world):
    if not providers(world):
        return "unlisted"
    for c in providers(world):
        if c.alive and not any([address.endswith(":8888") for address in entries(world, c.name)]):
            return "unlisted"

def steady(world):
    parent = world.stat("/servers")
    # Until a provider has a session again, any number of its nodes may have gone with the last one.
    if parent == None or any([c.sessions and not c.has_session for c in providers(world)]):
        return
    # cversion counts creates and deletes. Each session that has ended accounts for one delete.
    deletes = (parent.cversion - parent.num_children) // 2
    for c in providers(world):
        deletes -= max(0, c.sessions - 1)
    if deletes > 0:
        return "flicker"

def listing(world, c):
    addresses = entries(world, c.name)
    if not addresses:
        return [("missing", "bad" if c.alive and c.sessions and not c.has_session else "muted")]
    return [(addresses[0], "good" if c.alive else "warn")] + [(address, "bad") for address in addresses[1:]]

always("once", once)
at_end("listed", listed)
always("steady", steady)
panel("registry", lambda world: [(c.name, listing(world, c)) for c in providers(world)])
