# Code that removes its old watcher after a reconnect is told so, and that call is no fault.
SPARE = param("spare", 0)

def true_list(world):
    return sorted([str(world.data("/servers/" + name)) for name in world.children("/servers")])

def own_list(world):
    c = world.clients.get("C")
    servers = getattr(c.state, "servers", None) if c else None
    return sorted([str(address) for address in servers]) if type(servers) in ["list", "tuple", "set"] else None

def hosts(addresses):
    return [address.split(":")[0] for address in addresses]

def consumer_gone(world):
    return "C" in world.clients and not world.clients["C"].alive

def complete(world):
    if consumer_gone(world):
        return
    if own_list(world) == None:
        return "no-list"
    if hosts(own_list(world)) != hosts(true_list(world)):
        return "wrong-hosts"

def current(world):
    own, true = own_list(world) or [], true_list(world)
    if not consumer_gone(world) and hosts(own) == hosts(true) and own != true:
        return "old-port"

def untouched(world):
    for c in world.clients.values():
        address = getattr(c.state, "published", None) if c.name != "C" else None
        if address and c.alive and c.has_session and address not in true_list(world):
            return "tampered"

def changes(world):
    """How many changes there have been, or None once a deleted node has taken its count with it."""
    parent = world.stat("/servers")
    if parent == None or parent.cversion != parent.num_children:
        return None
    count = parent.cversion + parent.version
    for name in world.children("/servers"):
        count += world.stat("/servers/" + name).version
    return count

def one_watcher(world):
    c, count = world.clients.get("C"), changes(world)
    if c and count != None and c.wakeups > count + SPARE:
        return "piled-up"

def steps_of(world, method):
    return [call.step for call in world.calls if call.client == "C" and call.method == method and not call.result.err]

def slipped_through(world):
    """Whether a provider registered between C's last listing and its first watch, and nothing since will tell C."""
    lists, watches = steps_of(world, "getChildren"), steps_of(world, "addWatch")
    if not lists or not watches or complete(world) != "wrong-hosts":
        return False
    if any([action.verb == "shell" and "create" in action.text for action in world.actions]):
        return False
    if any([event.client == "C" and event.step > watches[0] for event in world.events]):
        return False
    return any([call.method == "create" and lists[-1] < call.step and call.step < watches[0] for call in world.calls])

def known(world):
    """The hosts in C's list, as in "a-b"."""
    own = own_list(world)
    return "no-list" if own == None else "-".join([host[-1:] for host in hosts(own)]) or "empty"

def port_of_b(world):
    return "".join([address[-4:] for address in own_list(world) or [] if address.startswith("host-b")]) or "missing"

def reloads(world):
    """How often C has listed the providers since the last one registered."""
    created = [call.step for call in world.calls if call.method == "create"]
    return len([step for step in steps_of(world, "getChildren") if created and step > created[-1]])

def own_picture(world):
    own, true = own_list(world), true_list(world)
    cells = [(address, "good" if address in true else "bad") for address in own or []]
    return [("", cells or [("null" if own == None else "empty", "muted")])]

def true_picture(world):
    own = own_list(world) or []
    cells = [(address, "good" if address in own else "warn") for address in true_list(world)]
    return [("", cells or [("empty", "muted")])]

at_end("complete", complete)
at_end("current", current)
at_end("untouched", untouched)
always("one-watcher", one_watcher)
fact("slipped-through", slipped_through)
fact("known", known)
fact("port-of-b", port_of_b)
fact("reloads", reloads)
panel("own-list", own_picture)
panel("true-list", true_picture)
