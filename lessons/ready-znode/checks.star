# As in setting.star.
ADDRESSES = [
    ["north:3003"],
    ["east:1001", "west:2002"],
    ["east:4004", "west:5005", "east:6006"],
][param("moves", 1)]

def address(world):
    return getattr(world.clients["A"].state, "address", None)

def stored(world):
    return "%s:%s" % (world.data("/db/host"), world.data("/db/port"))

def matching(world):
    if address(world) != None and address(world) not in ADDRESSES:
        return "mismatched"

def answered(world):
    if address(world) == None and all([c.alive for c in world.clients.values()]):
        return "no-address"

def published(world):
    if world.clients["B"].alive and (stored(world) != ADDRESSES[-1] or not world.stat("/db/ready")):
        return "disturbed"

def mixed(world):
    typed = [action.step for action in world.actions if action.verb == "shell"]
    if any([call.step in typed and call.method in ["create", "setData", "delete", "multi"] for call in world.calls]):
        return False
    return address(world) in ["east:2002", "west:1001"]

def picture(world):
    tone = lambda pair: (pair, "good" if pair in ADDRESSES else "bad")
    return [("stored", [tone(stored(world))]), ("returned", [tone(address(world))] if address(world) else [])]

may_wait()  # "answered" says more exactly who must not wait for ever
always("matching", matching)
at_end("answered", answered)
at_end("published", published)
panel("addresses", picture)
fact("address", address)
fact("mixed", mixed)
