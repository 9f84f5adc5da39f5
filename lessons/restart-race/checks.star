ME = "/providers/10.0.0.5:8080"

def listed(world):
    p = world.clients.get("P")
    if p == None or p.alive and (world.stat(ME) == None or world.owner(ME) not in [None, "P"]):
        return "unlisted" if p and p.sessions > 1 else "absent"

def honest(world):
    p = world.clients.get("P")
    if p and not p.alive and world.children("/providers"):
        return "ghost"

def patient(world):
    old = world.clients.get("Old")
    if old and getattr(old.state, "serving", False) and world.owner(ME) != "Old":
        return "evicted"

def vanished(world):
    """Whether P, started again while its old node stood, is now running without a node."""
    p = world.clients["P"]
    if not p.alive or not p.has_session or world.stat(ME):
        return False
    if any([a.verb == "shell" and ("create" in a.text or "delete" in a.text) for a in world.actions]):
        return False
    restarts = [a.step for a in world.actions if a.verb == "restart" and a.client == "P"]
    return bool(restarts) and any([call.step > restarts[-1] and call.result.err == "NodeExists" for call in world.calls])

def picture(world):
    p, c, node = world.clients.get("P"), world.clients.get("C"), world.stat(ME)
    owner = []
    if p and node:
        owner = [("present", "good") if p.alive and node.ephemeral_owner == p.session_id else ("dead", "bad")]
    return [("owner", owner), ("known", list(getattr(c.state, "listed", [])) if c else [])]

at_end("listed", listed)
at_end("honest", honest)
if param("handover", 0):
    always("patient", patient)
fact("vanished", vanished)
panel("registry", picture)
