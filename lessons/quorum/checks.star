def calls(world):
    return [call for call in world.calls if call.client == "A" and call.path == "/config"]

def results(world):
    return [call.result.err or "OK" for call in calls(world)]

def picture(world):
    cells = [("%s: %s" % (call.data or call.method, result), "good" if result == "OK" else "bad")
        for call, result in zip(calls(world), results(world))]
    return [("A", cells)]

def last_step(world, verbs):
    return max([-1] + [action.step for action in world.actions if action.verb in verbs])

# Nothing has happened to a server since the write failed, so there was no leader then either.
def refused(world):
    if world.leader != None or last_step(world, ["cut"]) > last_step(world, ["heal"]):
        return False
    since = last_step(world, ["stop", "start", "partition", "mend", "heal"])
    return any([call.client == "A" and call.method in ["create", "setData"] and call.result.err == "ConnectionLoss"
        for call in world.calls if call.step > since])

panel("calls", picture)
fact("last", lambda world: (results(world) or ["none"])[-1])
fact("both", lambda world: "-".join(results(world)))
fact("refused", refused)
fact("alive", lambda world: "kept" if world.owner("/alive") == "A" else "gone")
