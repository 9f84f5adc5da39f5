def holders(world):
    held = [c for c in world.clients.values() if hasattr(c.state, "ticket")]
    return sorted(held, key=lambda c: c.state.ticket)

def saved(c):
    return getattr(c.state, "saved", None)

# A later holder's write is in the database a moment before that holder knows it.
def newest(world):
    for c in reversed(holders(world)):
        if c.name == world.store("report"):
            return
        if saved(c) == "OK":
            return "overwritten"

def written(world):
    for name in ["A", "B"]:
        c = world.clients.get(name)
        if c == None or c.has_session and (saved(c) != "OK" or not hasattr(c.state, "ticket")):
            return "unwritten"

def picture(world):
    report = world.store("report")
    rows = [("report", [(report, "bad" if newest(world) else "good")] if report else [])]
    for c in holders(world):
        cells = ["#%s" % c.state.ticket]
        if saved(c):
            cells.append((saved(c), "good" if saved(c) == "OK" else "warn"))
        else:
            cells.append(("believes", "good" if c.has_session else "bad"))
        rows.append((c.name, cells))
    return rows

always("newest", newest)
at_end("written", written)
panel("database", picture)
