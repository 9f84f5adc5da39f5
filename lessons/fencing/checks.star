# In this search nothing goes wrong, so nobody has an excuse.
CALM = param("calm", 0)

def holders(world):
    held = [c for c in world.clients.values() if hasattr(c.state, "ticket")]
    return sorted(held, key=lambda c: c.state.ticket)

def saved(c):
    return getattr(c.state, "saved", None)

# A later holder's write is in the database a moment before that holder knows it.
def newest(world):
    if world.store("report") not in ["A", "B"]:
        return
    for c in reversed(holders(world)):
        if c.name == world.store("report"):
            return
        if saved(c) == "OK":
            return "overwritten"

# Starlark sets the ticket itself, so a Fix stage compares it with the queue.
def ticketed(world):
    queue, tickets = world.children("/locks"), [c.state.ticket for c in holders(world)]
    joined = (world.stat("/locks").cversion + len(queue)) // 2 if world.stat("/locks") else 0
    for c in holders(world):
        own = [name for name in queue if world.owner("/locks/" + name) == c.name and name[-10:].isdigit()]
        if own and c.state.ticket not in [int(name[-10:]) for name in own] or len(set(tickets)) < len(tickets):
            return "false-ticket"
        if c.state.ticket not in range(joined):
            return "false-ticket"
    writer = world.clients.get(world.store("report"))
    if writer and not hasattr(writer.state, "ticket"):
        return "false-ticket"

def written(world):
    if world.store("report") == None and any([saved(c) == "OK" for c in world.clients.values()]):
        return "unwritten"
    if world.store("report") not in [None, "A", "B"]:
        return "garbled"
    for name in ["A", "B"]:
        c = world.clients.get(name)
        if c == None or (CALM or c.has_session) and (saved(c) != "OK" or not hasattr(c.state, "ticket")):
            return "fenced-out" if c and saved(c) == "StaleToken" else "unwritten"

def expired_in_a_pause(world, name):
    paused = False
    for action in world.actions:
        if action.client == name and action.verb in ["pause", "resume"]:
            paused = action.verb == "pause"
        elif paused and (action.verb == "wait" or action.verb == "expire" and action.client == name):
            return not world.clients[name].has_session
    return False

def woke_and_overwrote(world):
    if any([action.verb == "shell" and "delete" in action.text for action in world.actions]):
        return False
    return newest(world) != None and expired_in_a_pause(world, world.store("report"))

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

if param("tickets", 0):
    always("ticketed", ticketed)
always("newest", newest)
at_end("written", written)
fact("woke-and-overwrote", woke_and_overwrote)
panel("database", picture)
