ME = "/providers/10.0.0.5:8080"

def listed(world):
    p = world.clients.get("P")
    if p == None or p.alive and world.stat(ME) == None:
        return "unlisted" if p and p.sessions > 1 else "absent"

def honest(world):
    p = world.clients.get("P")
    if p and not p.alive and world.stat(ME):
        return "ghost"

def picture(world):
    p, c, node = world.clients.get("P"), world.clients.get("C"), world.stat(ME)
    owner = []
    if p and node:
        owner = [("present", "good") if p.alive and node.ephemeral_owner == p.session_id else ("dead", "bad")]
    return [("owner", owner), ("known", list(getattr(c.state, "listed", [])) if c else [])]

at_end("listed", listed)
at_end("honest", honest)
panel("registry", picture)
