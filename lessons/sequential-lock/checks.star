def everyone_served(world):
    for name in ["A", "B", "C"]:
        c = world.clients.get(name)
        if c == None or c.alive and c.entered == 0:
            return "unserved"

def queue_empty(world):
    if world.children("/locks02"):
        return "left-behind"

at_end("served", everyone_served)
at_end("empty", queue_empty)
