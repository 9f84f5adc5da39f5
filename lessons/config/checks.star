SETTING = "/config/colour"

def colours(world):
    return {c.name: c.state.colours for c in world.clients.values() if c.alive and hasattr(c.state, "colours")}

def in_use(world):
    rows = []
    for name, history in colours(world).items():
        now = [(colour, "good" if colour == world.data(SETTING) else "bad") for colour in history[-1:]]
        rows.append((name, [(colour, "muted") for colour in history[:-1]] + now))
    return rows

def agreed(world):
    running = [history for name, history in colours(world).items() if world.clients[name].has_session]
    if any([history[-1:] != [world.data(SETTING)] for history in running]):
        return "behind"

def three_ways(world):
    typed = [action.step for action in world.actions if action.verb == "shell"]
    if any([call.step in typed and call.path == SETTING and call.method in ["setData", "create"] for call in world.calls]):
        return False
    return set([history[-1] for history in colours(world).values() if history]) == set(["blue", "green", "red"])

at_end("agreed", agreed)
panel("in-use", in_use)
fact("history-of-c", lambda world: "-".join([str(colour) for colour in colours(world).get("C", [])]))
fact("events-of-a", lambda world: "-".join([e.type for e in world.events if e.client == "A" and e.type != NONE]) or "nothing")
fact("three-ways", three_ways)
