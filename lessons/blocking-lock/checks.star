def everyone_served(world):
    clients = world.clients.values()
    if len(clients) < 2 or any([c.alive and c.entered == 0 for c in clients]):
        return "unserved"

def queue_empty(world):
    if world.children("/path/to/lock"):
        return "left-behind"

at_end("served", everyone_served)
at_end("empty", queue_empty)
