def creates(world):
    return [call for call in world.calls if call.method == "create"]

def numbered(world):
    return [call.result.path for call in creates(world) if not call.result.err and call.result.path != call.path]

# Only the run about numbers, which has no /app, needs this picture.
def counter(world):
    stat = world.stat("/jobs")
    if not stat or world.stat("/app"):
        return None
    return [
        ("now", [stat.num_children]),
        ("ever", [((stat.cversion + stat.num_children) // 2, "good")]),
        ("cversion", [(stat.cversion, "muted")]),
    ]

def last_result(world):
    return (creates(world)[-1].result.err or "OK") if creates(world) else None

panel("counter", counter)
fact("last-result", last_result)
fact("last-number", lambda world: int(numbered(world)[-1][-10:]) if numbered(world) else None)
fact("greeted", lambda world: world.data("/path/to/node") == "hello world")
