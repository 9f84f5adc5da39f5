def everyone_served(world):
    for name in ["A", "B", "C"]:
        c = world.clients.get(name)
        if c == None or c.alive and c.entered == 0:
            return False

def queue_empty(world):
    return world.children("/locks02") == []

at_end("served", everyone_served)
at_end("empty", queue_empty)
