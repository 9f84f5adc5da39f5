PHASES = ["preparing", "entering", "working", "leaving", "finished"]

def phase(c):
    return getattr(c.state, "phase", "preparing")

def ahead_of(world, early, late):
    """Whether one worker has reached the late phase while another has not reached the early one."""
    places = [PHASES.index(phase(c)) for c in world.clients.values() if c.alive and hasattr(c.state, "phase")]
    places += [0] if param("absent", 0) else []
    return bool(places) and min(places) < PHASES.index(early) and max(places) >= PHASES.index(late)

def start_together(world):
    if ahead_of(world, "entering", "working"):
        return "started-early"

def finish_together(world):
    if ahead_of(world, "leaving", "finished"):
        return "left-early"

def finished(world):
    workers = [c for c in world.clients.values() if hasattr(c.state, "phase")]
    if all([c.alive for c in world.clients.values()]) and any([phase(c) != "finished" for c in workers]):
        return "stuck"

def miscounted(world):
    if any([action.verb in ["crash", "close", "restart", "expire", "cut", "pause"] for action in world.actions]):
        return False
    typed = [action.step for action in world.actions if action.verb == "shell"]
    if any([call.step in typed and call.method in ["create", "delete", "multi"] for call in world.calls]):
        return False
    deletes = [call.step for call in world.calls if call.method == "delete" and not call.result.err]
    return bool(deletes) and any([
        call.method == "getChildren" and call.step > deletes[0] and call.step not in typed and phase(world.clients[call.client]) == "entering"
        for call in world.calls
    ])

def picture(world):
    return [(c.name, [(phase(c), "good") if phase(c) == "finished" else phase(c)]) for c in world.clients.values() if c.alive and hasattr(c.state, "phase")]

# Three running workers have no checks here, so that the bug finder can take them apart. See setting.star.
if param("workers", 2) == 2:
    may_wait()  # "everyone-finishes" says the same of the workers, and leaves a fix's own threads free to idle
    always("start-together", start_together)
    always("finish-together", finish_together)
    at_end("everyone-finishes", finished)
elif param("absent", 0):
    may_wait()
    always("start-together", start_together)
panel("phases", picture)
fact("miscounted", miscounted)
