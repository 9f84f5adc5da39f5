READS = ["exists", "getData", "getChildren"]

def calls_of(world, method):
    return [call for call in world.calls if call.method == method and call.client == "A"]

def answer(call):
    if call.result.err:
        return (call.result.err, "bad")
    if call.method == "exists":
        return "a Stat" if call.result.stat else ("null", "warn")
    if call.method == "getChildren":
        return "[" + ", ".join(call.result.children) + "]"
    return ("null", "warn") if call.result.data == None else repr(call.result.data)

def answers(world):
    if not world.stat("/empty"):
        return None
    table = {path: {} for path in ["/full", "/empty", "/null", "/missing"]}
    for call in world.calls:
        if call.method in READS and call.path in table:
            table[call.path][call.method] = answer(call)
    return [(path, [row.get(read, "") for read in READS]) for path, row in table.items()]

def listed(world):
    lists = [call for call in calls_of(world, "getChildren") if call.path == "/locks" and not call.result.err]
    return lists[-1].result.children if lists else []

def numbers(world):
    if not listed(world):
        return None
    return [(label, [name[-1] for name in names]) for label, names in [("returned", listed(world)), ("sorted", sorted(listed(world)))]]

def order(world):
    names = listed(world)
    if not names:
        return None
    return "rising" if names == sorted(names) else "falling" if names == sorted(names, reverse=True) else "neither"

def versions(world, method):
    return [c.result.stat.version for c in calls_of(world, method) if c.path == "/note" and not c.result.err and c.result.stat]

def stats(world):
    if not world.stat("/note"):
        return None
    return [(method, versions(world, method)) for method in READS[:2]] + [("woken", [wakeups(world)])]

def overtaken(world):
    typed = [action.step for action in world.actions if action.verb == "shell"]
    reads = [c for c in world.calls if c.client == "A" and c.path == "/note" and c.step not in typed and not c.result.err and c.result.stat]
    seen = [(call.method, call.result.stat.version) for call in reads]
    return (("exists", 0), ("getData", 2)) in zip(seen, seen[1:])

def wakeups(world):
    return world.clients["A"].wakeups if "A" in world.clients else 0

def printed(world):
    return getattr(world.clients["A"].state, "printed", "nothing") if "A" in world.clients else "nothing"

panel("table", answers, columns=READS)
panel("numbers", numbers)
panel("stats", stats)
fact("order", order)
fact("overtaken", overtaken)
fact("wakeups", wakeups)
fact("printed", printed)
