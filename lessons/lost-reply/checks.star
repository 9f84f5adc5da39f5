def served(world):
    for name in ["A", "B"]:
        c = world.clients.get(name)
        if c == None or c.alive and c.entered == 0:
            return "unserved"

def empty(world):
    if world.children("/locks"):
        return "left-behind"

at_end("served", served)
at_end("empty", empty)
