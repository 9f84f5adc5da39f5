# In this search the provider never stops, so every lookup has the same right answer.
STEADY = param("steady", 0)
IN_USE = json.encode({"address": "host-p:8082", "status": "run"})

# Links from the first release have the other path.
def service(world):
    return "/rpc/orders" if world.stat("/rpc") else "/guanjian/zk"

def status_of(text):
    for status in ["wait", "run", "stop"]:
        if '"%s"' % status in str(text):
            return status

def paths(world):
    return [service(world) + "/" + name for name in world.children(service(world))]

def statuses(world):
    return [status_of(world.data(path)) for path in paths(world)]

def any_usable(world):
    return any([status in ["wait", "run"] for status in statuses(world)])

def lookups(world, name):
    """A consumer's lookups, each as what P had said before it began and the answer."""
    c = world.clients.get(name)
    answers = getattr(c.state, "answers", []) if c else []
    return [a for a in answers if type(a) == "tuple" and len(a) == 2] if type(answers) == "list" else []

def all_lookups(world):
    return lookups(world, "A") + lookups(world, "B")

def never_stopped(world):
    """Whether P's node has been usable all along: only wait -> run has been written, if anything."""
    for path in paths(world):
        history = (status_of(world.data(path)), world.stat(path).version)
        if world.owner(path) == "P" and path.endswith("0" * 10) and history in [("wait", 0), ("run", 1)]:
            return True
    return False

def found(world):
    if any([answer == None for _, answer in all_lookups(world)]) and (STEADY or never_stopped(world)):
        return "refused"

def truthful(world):
    for told, answer in all_lookups(world):
        if answer != None and told == "stop" and not any_usable(world):
            return "stop-ignored"
        if answer != None and status_of(answer) != "run":
            return "stale"
        if answer != None and STEADY and answer != IN_USE:
            return "invented"
        if answer != None and STEADY and IN_USE not in [world.data(path) for path in paths(world)]:
            return "not-marked"
        if answer != None and never_stopped(world) and statuses(world) == ["wait"] and world.stat(service(world)).cversion == 1:
            return "not-marked"

def job_done(world):
    for name, count in [("A", 2), ("B", 1)]:
        c = world.clients.get(name)
        if c == None or c.alive and len(lookups(world, name)) < count:
            return "no-lookups"
    p = world.clients.get("P")
    if p == None or p.alive and "P" not in [world.owner(path) for path in paths(world)]:
        return "unlisted"
    if p.alive and len([status for status in statuses(world) if status == "stop"]) != (2 if STEADY else 1):
        return "stop-lost"

def version_refused(world):
    if any([action.verb == "shell" and "set" in action.text.split() for action in world.actions]):
        return False
    return never_stopped(world) and any([call.method == "setData" and call.result.err == "BadVersion" for call in world.calls])

def last_answer(world):
    answers = lookups(world, "A")
    return status_of(answers[-1][1]) or "nothing" if answers else "nothing"

def answer_cell(world, told, answer):
    if answer == None:
        return ("null", "bad" if any_usable(world) else "muted")
    return (status_of(answer) or "?", "good" if status_of(answer) == "run" and told != "stop" else "bad")

def picture(world):
    rows = [("registry", [status or "?" for status in statuses(world)] or [("empty", "muted")])]
    for name in ["A", "B"]:
        cells = [answer_cell(world, told, answer) for told, answer in lookups(world, name)]
        rows.append((name + " got", cells or [("nothing-yet", "muted")]))
    return rows

always("found", found)
always("truthful", truthful)
at_end("job", job_done)
fact("version-refused", version_refused)
fact("last-answer", last_answer)
panel("statuses", picture)
