STATES = [SYNC_CONNECTED, DISCONNECTED, EXPIRED, AUTH_FAILED, CLOSED, CONNECTED_READ_ONLY]
TONES = {SYNC_CONNECTED: "good", DISCONNECTED: "warn"}

def changes(world):
    return [e for e in world.events if e.type == NONE]

def touring(world):
    return "C" in world.clients or "R" in world.clients

def two_views(world):
    a = world.clients.get("A")
    if not a or touring(world):
        return None
    told = [(e.state, TONES.get(e.state, "bad")) for e in changes(world) if e.client == "A"]
    session = ("open", "good") if a.has_session else ("ended", "bad") if a.session_id else ("none yet", "muted")
    return [("told", told), ("server", [session])]

def next_state(world, event):
    own = [e for e in changes(world) if e.client == event.client]
    return [later.state for this, later in zip(own, own[1:]) if (this.step, this.state) == (event.step, event.state)]

def row(world, name):
    events = [e for e in changes(world) if e.state == name]
    if not events:
        return [("needs an ensemble", "muted") if name == CONNECTED_READ_ONLY and "B" in world.clients else "", ""]
    who = set([e.client for e in events])
    then = set([later for e in events for later in next_state(world, e)])
    return [", ".join(sorted(who)), ", ".join(then)]

def table(world):
    if touring(world):
        return [(name, row(world, name)) for name in STATES] + [("SaslAuthenticated", [("not simulated", "muted"), ""])]

def told(world):
    return world.clients["A"].connection if "A" in world.clients else None

def result(world, index):
    return (world.calls[index].result.err or "OK") if world.calls else None

may_wait()
def result(world, index):
    return (world.calls[index].result.err or "OK") if world.calls else None

may_wait()
def result(world, index):
    return (world.calls[index].result.err or "OK") if world.calls else None

may_wait()
panel("two-views", two_views)
panel("states", table, columns=["who", "then"])
fact("told", told)
fact("first-result", lambda world: result(world, 0))
fact("last-result", lambda world: result(world, -1))
fact("node-a", lambda world: "there" if world.stat("/a") else "gone")
fact("told-expired", lambda world: told(world) == EXPIRED)
