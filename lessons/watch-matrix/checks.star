WRITES = {"create": "create", "setData": "set", "delete": "delete"}
READERS = {"A": "exists", "B": "getData", "C": "getChildren"}

def node_events(world, name):
    return [e for e in world.events if e.client == name and e.type != NONE]

def writes(world):
    return [call for call in world.calls if call.method in WRITES and not call.result.err]

def spelled(call):
    return WRITES.get(call.method, call.method) + " " + call.path

def caused(world, name, write):
    return [e for e in node_events(world, name) if e.step == write.step]

def cell(world, name, write):
    events = caused(world, name, write)
    if events:
        return (events[0].type, "good")
    reads = [call for call in world.calls if call.client == name and call.watch and call.step < write.step]
    fired = reads and [e for e in node_events(world, name) if reads[-1].step < e.step and e.step < write.step]
    return ("no watch", "warn") if not reads or reads[-1].result.err or fired else ("–", "muted")

def kind_of(write):
    if write.path == "/p":
        return spelled(write)
    return "add or remove" if write.path.count("/") == 2 and write.method != "setData" else "deeper"

def merged(cells):
    return cells[0] if len(set(cells)) == 1 else " / ".join([words for words, _ in set(cells)])

def matrix(world):
    if "D" not in world.clients:
        return None
    rows = {}
    for write in writes(world):
        if (write.path + "/").startswith("/p/"):
            rows.setdefault(kind_of(write), []).append(write)
    return [(kind, [merged([cell(world, name, write) for write in alike]) for name in READERS]) for kind, alike in rows.items()]

def heard(world):
    if sorted(world.clients) != ["A", "B"]:
        return None
    return [
        (spelled(write), [(e.type + " " + e.path, "good") for e in caused(world, "A", write)] or [("no event", "muted")])
        for write in writes(world)
    ]

def types(world):
    a = world.clients.get("A")
    if not a or not hasattr(a.state, "types"):
        return None
    causes = {NONE: "the connection"}
    for write in writes(world):
        for event in caused(world, "A", write):
            causes.setdefault(event.type, spelled(write))
    removals = [call for call in world.calls if call.method == "removeAllWatches" and not call.result.err]
    rows = {}
    for kind in a.state.types:
        if kind not in causes and removals:
            causes[kind] = spelled(removals.pop(0))
        rows[kind] = [causes.get(kind, "")]
    return rows.items()

def last_event(world):
    events = caused(world, "A", writes(world)[-1]) if writes(world) else []
    return events[0] if events else None

def relisted(world):
    lists = [call.result.children for call in world.calls if call.method == "getChildren" and not call.result.err]
    return "-".join(sorted(lists[-1])) if lists and node_events(world, "A") else "nothing"

panel("by-watch", matrix, columns=READERS.values())
panel("heard", heard)
panel("by-type", types, columns=["cause"])
fact("last-event", lambda world: last_event(world).type if last_event(world) else "nothing")
fact("relisted", relisted)
