def no_lost_update(world):
    stat = world.stat("/count")
    if stat and world.data("/count") != str(10 + stat.version):
        return "lost"

def all_counted(world):
    # The edges recipe has no counter. It cannot pass for a fix, since its last read throws.
    if world.stat("/path/to") and not world.stat("/count") and list(world.clients) == ["A", "B", "C"]:
        return
    clients = world.clients.values()
    stat = world.stat("/count")
    if len(clients) < 2 or not stat or stat.version < len([c for c in clients if c.alive]) or stat.version > len(clients):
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

always("no-lost-update", no_lost_update)
at_end("all-counted", all_counted)
panel("ledger", ledger, columns=["read", "wrote"])
fact("last-result", lambda world: (world.calls[-1].result.err or "OK") if world.calls else None)
