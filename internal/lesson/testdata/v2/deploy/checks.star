def deployed(world):
    clients = world.clients.values()
    return any([c.entered > 0 or not c.alive for c in clients])

at_end("deployed", deployed)
fact("inside", lambda world: len(world.inside("deploy")))
fact("version", lambda world: getattr(world.clients["A"].state, "version", None))
