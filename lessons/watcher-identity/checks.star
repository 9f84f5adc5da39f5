def ran(world):
    a = world.clients.get("A")
    # "default" is a keyword in Java.
    lists = {"default": getattr(a.state, "default", getattr(a.state, "standard", None)), "custom": getattr(a.state, "custom", None)} if a else {}
    return {name: kinds for name, kinds in lists.items() if type(kinds) == "list"}

def fan_out(world):
    sent = [e.type for e in world.events if e.client == "A" and e.type != NONE]
    return [("sent", sent)] + [(name, [(kind, "good") for kind in kinds]) for name, kinds in ran(world).items()]

def runs(world):
    return len([kind for kinds in ran(world).values() for kind in kinds])

panel("fan-out", fan_out)
fact("runs", runs)
fact("ran-twice", lambda world: all([kind in ran(world).get("custom", []) for kind in [NODE_DATA_CHANGED, NODE_CHILDREN_CHANGED]]))
