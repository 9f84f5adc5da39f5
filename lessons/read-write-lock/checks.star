def readers(world):
    return world.inside("read A") + world.inside("read B")

def alone(world):
    if world.inside("write") and readers(world):
        return "beside-writer"

def open_session(world):
    if any([c.alive and not c.has_session for c in world.clients.values()]):
        return "no-session"

def empty(world):
    if world.children("/locks"):
        return "left-behind"

# Both still have their nodes, so neither an expiry nor a delete by hand let the second one in.
def overtook(world):
    owners = [world.owner("/locks/" + name) for name in world.children("/locks")]
    return any([name in owners for name in world.inside("write")]) and any([name in owners for name in readers(world)])

def late_reader(world):
    watched = [call.path for call in world.calls if call.client == "B" and call.watch]
    return world.owner(watched[-1]) if watched else "reads"

def inside(world):
    tone = "bad" if alone(world) else "good"
    nobody = [("nobody", "muted")]
    return [("reading", [(name, tone) for name in readers(world)] or nobody),
            ("writing", [(name, tone) for name in world.inside("write")] or nobody)]

always("alone", alone)
at_end("open-session", open_session)
at_end("empty", empty)
fact("overtook", overtook)
fact("late-reader", late_reader)
panel("inside", inside)
