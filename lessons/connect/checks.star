HANDLE_STATES = {SYNC_CONNECTED: ("CONNECTED", "good"), CLOSED: ("CLOSED", "muted"), EXPIRED: ("CLOSED", "bad")}

def askers(world):
    return [c for c in world.clients.values() if hasattr(c.state, "asked")]

def handle(world):
    a = world.clients.get("A")
    if not a or not a.alive or askers(world):
        return None
    session = ("open", "good") if a.has_session else ("ended" if a.session_id else "none yet", "muted")
    return [("state", [HANDLE_STATES.get(a.connection, ("CONNECTING", "warn"))]), ("session", [session])]

def timeouts(world):
    rows = []
    for c in askers(world):
        granted = getattr(c.state, "granted", None)
        tone = "good" if granted == c.state.asked else "warn"
        rows.append((c.name, [c.state.asked, (granted, tone) if granted else ""]))
    return rows or None

def first_call(world):
    return (world.calls[0].result.err or "OK") if world.calls else None

def never_connected(world):
    a = world.clients.get("A")
    return a != None and not a.session_id and first_call(world) == "ConnectionLoss"

def granted_to_d(world):
    d = world.clients.get("D")
    return d and getattr(d.state, "granted", None)

panel("handle", handle)
panel("timeout", timeouts, columns=["asked", "granted"])
fact("first-call", first_call)
fact("lost", never_connected)
fact("cheers", lambda world: getattr(world.clients["A"].state, "cheers", 0) if "A" in world.clients else 0)
fact("granted-to-d", granted_to_d)
