# The Fix stage also tries another start, so that no code can know the total.
USUAL_START = 10
START = param("start", USUAL_START)
MORE_VISITS = param("visits", 1) - 1  # by client B

def no_lost_update(world):
    stat = world.stat("/count")
    if stat and world.data("/count") != str(START + stat.version):
        return "lost"

def all_counted(world):
    if not world.stat("/count"):
        return None if START == USUAL_START else "miscounted"  # only some variants have a counter
    clients = [c for c in world.clients.values() if c.name in ["A", "B", "C", "D"]]
    alive = [c for c in clients if c.alive]
    if world.data("/count") not in [str(START + MORE_VISITS + n) for n in range(len(alive), len(clients) + 1)]:
        return "miscounted"

def ledger(world):
    if not world.stat("/count"):
        return None
    rows = []
    for name in world.clients:
        reads, writes = [], []
        for call in world.calls:
            if call.client != name or call.path != "/count":
                continue
            if call.method == "getData" and not call.result.err:
                reads.append(call.result.data or "")
            if call.method == "setData":
                writes.append(call)
        rows.append((name, [", ".join(reads), outcome(world, writes[-1]) if writes else ""]))
    return rows

def outcome(world, write):
    if write.result.err:
        return (write.result.err, "warn")
    same = [c for c in world.calls if c.method == "setData" and c.path == write.path and not c.result.err and c.data == write.data]
    return (write.data, "bad" if len(same) > 1 else "good")

# The calls that the clients' code has made, without those typed in a shell.
def own_calls(world):
    typed = [action.step for action in world.actions if action.verb == "shell"]
    return [call for call in world.calls if call.step not in typed]

def overwritten(world):
    writes = [call for call in own_calls(world) if call.method == "setData" and not call.result.err]
    stat = world.stat("/count")
    untouched = stat != None and stat.version == 2
    return untouched and sorted([(call.client, call.data) for call in writes]) == [("A", "11"), ("B", "11")]

def zxids(world):
    stats = [(path, world.stat(path)) for path in ["/a", "/b"] if world.stat(path)]
    return [(path, [stat.version, stat.czxid, stat.mzxid]) for path, stat in stats] or None

always("no-lost-update", no_lost_update)
at_end("all-counted", all_counted)
panel("ledger", ledger, columns=["read", "wrote"])
panel("stats", zxids, columns=["version", "czxid", "mzxid"])
fact("last-result", lambda world: (world.calls[-1].result.err or "OK") if world.calls else None)
fact("overwritten", overwritten)
fact("note-version", lambda world: world.stat("/note") and world.stat("/note").version)
