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

def providers_act(world):
    for name, address in [("A", "host-a:8888"), ("B", "host-b:9999")]:
        c = world.clients.get(name)
        if c == None or c.alive and c.has_session and address not in true_list(world):
            return "idle-provider"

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
    if c and count != None and c.wakeups > count:
        return "piled-up"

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
at_end("providers", providers_act)
always("one-watcher", one_watcher)
panel("own-list", own_picture)
panel("true-list", true_picture)
