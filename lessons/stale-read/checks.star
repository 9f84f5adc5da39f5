def read(world):
    b = world.clients.get("B")
    return getattr(b.state, "read", None) if b else None

def fresh(world):
    if world.data("/orders/42") != None and read(world) == "NoNode":
        return "stale"

def delivered(world):
    if not all([c.alive for c in world.clients.values()]):
        return True
    if read(world) == None:
        return "undelivered"
    if read(world) != world.data("/orders/42"):
        return fresh(world) or "invented"

def picture(world):
    truth, seen = world.data("/orders/42") or "NoNode", read(world)
    return [
        ("committed", [truth]),
        ("seen", [(seen, "good" if seen == truth else "bad")] if seen else []),
    ]

always("fresh", fresh)
at_end("delivered", delivered)
panel("/orders/42", picture)
