def sends_bills(client):
    return client.alive and getattr(client.state, "sendsBills", False)

def billers(world):
    return [c.name for c in world.clients.values() if sends_bills(c)]

def picture(world):
    tone = "good" if len(billers(world)) == 1 else "bad"
    return [("", [(name, tone) for name in billers(world)] or [("nobody", "muted")])]

may_wait()
panel("who-bills", picture)
fact("billers", lambda world: "".join(billers(world)))
fact("c-chosen", lambda world: billers(world) == ["C"] and world.owner("/biller") == "C")
