def places(world):
    return len(world.children("/todo")) + len(world.children("/doing"))

def once(world):
    if places(world) != 1:
        return "doubled" if places(world) else "vanished"

def taken(world):
    if world.children("/todo") and any([c.alive for c in world.clients.values()]):
        return "untaken"
    if any([name not in world.clients for name in world.children("/doing")]):
        return "nameless"

# The calls that the clients' code has made, without those typed in a shell.
def own_calls(world):
    typed = [action.step for action in world.actions if action.verb == "shell"]
    return [call for call in world.calls if call.step not in typed]

def dropped(world):
    takers = [call.client for call in own_calls(world) if call.method == "delete" and not call.result.err]
    recorded = [call for call in world.calls if call.method == "create" and not call.result.err]
    return places(world) == 0 and not recorded and any([not world.clients[name].alive for name in takers])

def picture(world):
    rows = [(path, world.children(path)) for path in ["/todo", "/doing"]]
    for call in world.calls:
        if call.method == "multi" and call.result.err in [None, "NoNode", "NodeExists"]:
            fine = ("undone", "muted") if call.result.err else ("OK", "good")
            rows.append((call.client, [(r.err, "bad") if r.err else fine for r in call.result.results]))
    return rows

at_end("once", once)
at_end("taken", taken)
panel("whereabouts", picture)
fact("dropped", dropped)
fact("doing", lambda world: "".join(world.children("/doing")))
