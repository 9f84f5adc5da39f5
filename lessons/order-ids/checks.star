TODAY = "2024-03-15-"

def id_of(client):
    return getattr(client.state, "id", None)

def all_ids(world):
    return [str(id_of(c)) for c in world.clients.values() if id_of(c) != None]

def unique(world):
    ids = all_ids(world)
    if len(set(ids)) < len(ids):
        return "duplicate"

def job_done(world):
    clients = world.clients.values()
    if len(clients) < 3 or any([c.alive and id_of(c) == None for c in clients]):
        return "no-id"
    for id in all_ids(world):
        if not id.startswith(TODAY) or not id[len(TODAY):].isdigit():
            return "wrong-date"
        if int(id[len(TODAY):]) > world.store("counter", 0):
            return "not-counted"
    if len(set([c.process for c in clients])) < 2:
        return "single-process"

def handed_out(world):
    ids = all_ids(world)
    rows = [("count", [world.store("counter", 0)])]
    for c in world.clients.values():
        id = id_of(c)
        if id == None:
            rows.append((c.name, [("none-yet", "muted")]))
        elif len([other for other in ids if other == str(id)]) > 1:
            rows.append((c.name, [(id, "bad"), ("twice", "bad")]))
        else:
            rows.append((c.name, [id]))
    return rows

always("unique", unique)
at_end("job", job_done)
panel("ids", handed_out)
