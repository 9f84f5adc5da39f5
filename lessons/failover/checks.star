def told(world):
    a = world.clients.get("A")
    return getattr(a.state, "told", []) if a else []

def outcome(world):
    if world.owner("/workers/a") != "A":
        return "expired"
    return "blip" if DISCONNECTED in told(world) else "nothing"

def on_three(world):
    a = world.clients.get("A")
    return a != None and a.member == 3 and a.sessions == 1 and world.owner("/workers/a") == "A"

panel("told", lambda world: [("A", [(t, "warn" if t == DISCONNECTED else "good") for t in told(world)])])
fact("outcome", outcome)
fact("on-three", on_three)
