LOCK = "/locks/billing"

def field(world, name, key):
    c = world.clients.get(name)
    return getattr(c.state, key, None) if c and c.alive and not c.exited else None

def holder(world):
    queue = sorted(world.children(LOCK), key=lambda child: child[-10:])
    return world.owner(LOCK + "/" + queue[0]) if queue else None

def stopped(world):
    if field(world, "A", "ranOn"):
        return "ran-on"
    if field(world, "A", "dawdled"):
        return "dawdled"

def with_lock(world):
    if field(world, "A", "running") and holder(world) != "A":
        return "no-lock"

def resumed(world):
    if field(world, "A", "running") == False and holder(world) == "A":
        return "idle-holder"

# Until client A has heard of the trouble, no code can help it.
def one_job(world):
    if field(world, "B", "running") and field(world, "A", "running") and field(world, "A", "heard") == "SUSPENDED":
        return "two-jobs"

def both_work(world):
    return one_job(world) != None and not any([action.verb == "shell" and "delete" in action.text for action in world.actions])

def job(world, name):
    if not field(world, name, "running"):
        return [("not-running", "muted")]
    return [("running", "good" if holder(world) == name else "bad")]

def picture(world):
    rows = [("job-" + name, job(world, name)) for name in ["A", "B"] if name in world.clients]
    heard = field(world, "A", "heard")
    return rows + [("heard", [heard] if heard else [])]

may_wait()
if param("rival", 1):
    always("one-job", one_job)
else:
    # The Fix stage leaves the rival out to keep its search small, and so asks for what would keep any rival safe.
    at_end("stopped", stopped)
at_end("with-lock", with_lock)
at_end("resumed", resumed)
fact("both-work", both_work)
fact("acquired", lambda world: "says-true" if field(world, "A", "claimed") else "says-false")
panel("jobs", picture)
