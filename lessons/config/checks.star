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

at_end("agreed", agreed)
panel("in-use", in_use)
fact("history-of-c", lambda world: "-".join([str(colour) for colour in colours(world).get("C", [])]))
fact("three-ways", lambda world: len(set([history[-1] for history in colours(world).values() if history])) >= 3)
