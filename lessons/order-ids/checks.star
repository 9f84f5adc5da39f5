def ids_of(c):
    ids = [getattr(c.state, "id", None), getattr(c.state, "mainId", None), getattr(c.state, "secondId", None)]
    return [id for id in ids if id != None]

def all_ids(world):
    return [str(id) for c in world.clients.values() for id in ids_of(c)]

def unique(world):
    ids = all_ids(world)
    if len(set(ids)) < len(ids):
        return "duplicate"

def numbered(world):
    for c in world.clients.values():
        if getattr(c.state, "fell", False):
            return "fell"
        # Java's ids come from the lesson's own code. A Starlark function that has returned reports its own.
        if c.done:
            id = str(getattr(c.state, "id", None))
            if not id.isdigit() or int(id) > 9:
                return "not-counted"

def overtaken(world):
    return sorted(all_ids(world)) == ["1", "1", "2"] and world.store("counter", 0) == 1

def handed_out(world):
    ids = all_ids(world)
    rows = [("count", [world.store("counter", 0)])]
    for c in world.clients.values():
        cells = [(id, "bad") if len([other for other in ids if other == str(id)]) > 1 else id for id in ids_of(c)]
        rows.append((c.name, cells or [("none-yet", "muted")]))
    return rows

always("unique", unique)
at_end("numbered", numbered)
fact("overtaken", overtaken)
panel("ids", handed_out)
