def calls(world):
    a = world.clients.get("A")
    return getattr(a.state, "calls", []) if a else []

def results(world):
    return [result for _, result in calls(world)]

def picture(world):
    cells = [(what + ": " + result, "good" if result == "OK" else "bad") for what, result in calls(world)]
    return [("A", cells)]

panel("calls", picture)
fact("last", lambda world: (results(world) or ["none"])[-1])
fact("both", lambda world: "-".join(results(world)))
fact("refused", lambda world: world.leader == None and "ConnectionLoss" in results(world))
