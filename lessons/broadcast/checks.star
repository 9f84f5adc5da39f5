def acks_at_commit(world):
    """How many followers the first commit waited for. The leader is among its servers too."""
    commits = [e for e in world.events if e.kind == "committed"]
    return len(commits[0].servers) - 1 if commits else None

def logged_but_open(world):
    """A tick has just passed, and a write on every disk is still not committed by its serving leader."""
    if world.leader != 3 or not world.actions[-1].startswith("wait"):
        return False
    return any([write not in world.history and all([write in s.log for s in world.servers.values()]) for write in world.servers[3].log])

def logged_but_unseen(world):
    """A read has just missed a promised write that its server has logged."""
    if not world.requests or not world.actions[-1].startswith("read"):
        return False
    read = world.requests[-1]
    return read.missed in world.servers[read.server].log

def synced_read(world):
    """What the read after a sync saw, and whether it had to wait for the delayed message."""
    syncs = [r for r in world.requests if r.verb == "sync" and r.outcome == "ok"]
    if not syncs:
        return None
    answered = [e.step for e in world.events if e.kind == "answered"][-1]
    waited = any([e.kind == "released" and e.step < answered for e in world.events])
    return ("late" if waited else "early") + ("-new" if syncs[-1].saw else "-old")

fact("acks-at-commit", acks_at_commit)
fact("history", lambda world: "-".join(world.history))
fact("logged-but-open", logged_but_open)
fact("logged-but-unseen", logged_but_unseen)
fact("synced-read", synced_read)
