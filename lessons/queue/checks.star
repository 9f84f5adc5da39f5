# As in setting.star.
ALONE = param("alone", 0)
JOBS = [["mail-1", "mail-2"], ["c", "a", "e", "b", "d"], ["bill"]][ALONE][:param("jobs", 5)]

def done(world):
    return list(world.store("done", []))

def all_alive(world):
    return all([c.alive for c in world.clients.values()])

def once(world):
    if len(set(done(world))) < len(done(world)):
        return "twice"

def all_done(world):
    if all_alive(world) and sorted(set(done(world))) != sorted(JOBS):
        return "not-done" if any([job not in done(world) for job in JOBS]) else "invented"

def in_order(world):
    if ALONE and sorted(done(world)) == sorted(JOBS) and done(world) != JOBS:
        return "out-of-order"

def empty(world):
    if all_alive(world) and any([name.startswith("job-") and name[4:].isdigit() for name in world.children("/jobs")]):
        return "left-behind"

def none_lost(world):
    if world.clients["P"].alive and any([job not in done(world) for job in JOBS]):
        return "not-done"

def times(world):
    return len([job for job in done(world) if job == JOBS[0]])

def first_twice(world):
    if any([action.verb in ["crash", "close", "restart"] for action in world.actions]):
        return False
    typed = [action.step for action in world.actions if action.verb == "shell"]
    if any([call.step in typed and call.method in ["create", "setData", "multi"] for call in world.calls]):
        return False
    return times(world) > 1

may_wait()  # a consumer waits for the next job for ever
always("once", once)
at_end("all-done", all_done)
at_end("in-order", in_order)
at_end("empty", empty)
if param("crashes", 0):  # for the tests of what each variant promises
    at_end("none-lost", none_lost)
fact("first-twice", first_twice)
fact("times", times)
