WRITES = {"create": "create", "setData": "set", "delete": "delete"}

def seen(world):
    a = world.clients.get("A")
    return getattr(a.state, "seen", None) if a else None

def events(world, name):
    return [e for e in world.events if e.client == name and e.type != NONE]

def values(world):
    if seen(world) == None:
        return None
    now = world.data("/w")
    cells = [(value, "muted") for value in seen(world)]
    if cells:
        cells[-1] = (cells[-1][0], "good" if cells[-1][0] == now else "bad")
    return [("truth", [now or "–"]), ("read", cells), ("count", [len(events(world, "A"))])]

def cell(world, name, write):
    heard = [e.type + " " + e.path for e in events(world, name) if e.step == write.step]
    return (", ".join(heard), "good") if heard else ("–", "muted")

def table(world):
    if seen(world) != None:
        return None
    return {
        WRITES[call.method] + " " + call.path: [cell(world, "A", call), cell(world, "B", call)]
        for call in world.calls
        if call.method in WRITES and not call.result.err
    }.items()

def slipped_through(world):
    typed = [action.step for action in world.actions if action.verb == "shell"]
    calls = [call for call in world.calls if call.step not in typed and not call.result.err]
    watching = [call.step for call in calls if call.client == "A" and call.method == "addWatch"]
    last = [call.step for call in calls if call.client == "B" and call.data == "v3"]
    told = [e for e in world.events if e.client == "A" and (e.type == NODE_DATA_CHANGED or e.state != SYNC_CONNECTED)]
    if not (watching and last and seen(world) and world.clients["A"].alive) or told:
        return False
    return last[0] < watching[-1] and world.data("/w") == "v3" and seen(world)[-1] in ["v0", "v1", "v2"]

panel("values", values)
panel("table", table, columns=["PERSISTENT", "PERSISTENT_RECURSIVE"])
fact("rereads", lambda world: "-".join([str(value) for value in (seen(world) or [])[1:]]))
fact("events", lambda world: len(events(world, "A")))
fact("slipped-through", slipped_through)
