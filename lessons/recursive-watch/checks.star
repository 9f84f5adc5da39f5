PARENT_VALUES = ["w1", "w2"]

def copy(world):
    a = world.clients.get("A")
    held = getattr(a.state, "copy", {}) if a else {}
    return {str(path): data for path, data in held.items()} if type(held) == "dict" else {}

def children(world):
    return ["/w/" + name for name in world.children("/w")]

def gone(world, name):
    return name in world.clients and not world.clients[name].alive

def same_names(world):
    if not gone(world, "A") and sorted([path for path in copy(world) if path != "/w"]) != children(world):
        return "names-differ"

def same_data(world):
    if not gone(world, "A") and any([copy(world).get(path) != world.data(path) for path in children(world)]):
        return "data-differs"

def own_data(world):
    for path, data in copy(world).items():
        if path != "/w" and data in PARENT_VALUES and data != world.data(path):
            return "parents-data"
        if data == "c2" and world.data("/w") == "w1":
            return "invented"

# The copy is on trial, and not B, which cannot go on without its session, and in Java stops at a lost connection.
def changed(world):
    if "B" in world.clients and world.clients["B"].connection == EXPIRED:
        return
    if "B" in world.clients and getattr(world.clients["B"].state, "gaveUp", False):
        return
    wanted = {"/w/a": "a2", "/w/b": "b1"} if param("other", 0) else {"/w/c": "c2"}
    done = {path: world.data(path) for path in children(world)} == wanted
    if not done and not gone(world, "B"):
        return "changes-missing"

def compare(world):
    held, rows = copy(world), []
    for path in sorted(set(["/w"] + children(world) + held.keys())):
        truth = (world.data(path) or "null") if world.stat(path) else ("no node", "muted")
        if path not in held:
            mine = ("–", "muted") if path == "/w" else ("missing", "bad")
        elif held[path] == "?" and world.stat(path):
            mine = ("name only", "muted")
        else:
            mine = ("name only" if held[path] == "?" else held[path], "good" if held[path] == world.data(path) else "bad")
        rows.append((path, [truth, mine]))
    return rows

def last_event(world):
    writes = [call for call in world.calls if call.client == "B"]
    events = [e.type for e in world.events if writes and e.step == writes[-1].step and e.client == "A"]
    return "-".join(events) or "nothing"

def misfiled(world):
    return world.stat("/w/a") != None and copy(world).get("/w/a", "?") not in ["?", world.data("/w/a")]

may_wait()  # a thread may wait for the next change for ever
at_end("same-names", same_names)
at_end("same-data", same_data)
always("own-data", own_data)
at_end("changed", changed)
panel("compare", compare, columns=["truth", "copy"])
fact("last-event", last_event)
fact("misfiled", misfiled)
fact("held", lambda world: "-".join([path[3:] for path in sorted(copy(world)) if path != "/w"]) or "nothing")
