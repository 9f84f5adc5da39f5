ALONE = param("alone", 0)
TAKEN = param("taken", 0)
LOCK = "/locks/orders"

def answers(c):
    return getattr(c.state, "answers", [])

def answered(world):
    everyone = [answer for c in world.clients.values() for answer in answers(c)]
    if "untrue" in everyone:
        return "untrue-answer"
    if not TAKEN and "done" not in everyone or ALONE and "busy" in everyone:
        return "never-served"
    if ALONE and "bad order" not in everyone:
        return "swallowed"

def turned_away(world):
    if world.clients["A"].entered:
        return "without-lock"
    # Joining the queue and leaving it are two changes. Without a bound, a loop that queues again has no end of states.
    if world.stat(LOCK) and world.stat(LOCK).cversion > 2 * 12:
        return "never-answers"

def released(world):
    if any([world.owner(LOCK + "/" + child) for child in world.children(LOCK)]):
        return "left-behind"

def barged_in(world):
    """Two are inside, and one of them has itself left the queue while the other still heads it."""
    inside, queue = world.inside("stock"), world.children(LOCK)
    if len(inside) < 2 or any([action.verb == "shell" and "delete" in action.text for action in world.actions]):
        return False
    gave_up = [call.client for call in world.calls if call.method == "delete" and not call.result.err]
    return any([name in gave_up for name in inside]) and any([world.owner(LOCK + "/" + child) in inside for child in queue])

if TAKEN:
    always("turned-away", turned_away)
at_end("answered", answered)
at_end("released", released)
fact("nodes", lambda world: len(world.children(LOCK)))
fact("answer", lambda world: (answers(world.clients["A"]) or ["none"])[0])
fact("barged-in", barged_in)
panel("answers", lambda world: [(c.name, answers(c) or [("no-answer", "muted")]) for c in world.clients.values() if c.name in ["A", "B"]])
