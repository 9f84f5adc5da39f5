def total(numbers):
    result = 0
    for number in numbers:
        result += number
    return result

def wakeups(world):
    return total([c.wakeups for c in world.clients.values()])

def cost(world):
    served = total([c.entered for c in world.clients.values()])
    woken = wakeups(world)
    # A hand-over needs one wake-up. Any more are waste.
    tone = "bad" if woken > served else "good"
    return [("turns", [served]), ("wakeups", [(woken, tone)])]

def everyone_served(world):
    clients = world.clients.values()
    if not clients or any([c.alive and c.entered == 0 for c in clients]):
        return "unserved"

at_end("served", everyone_served)
fact("wakeups", wakeups)
panel("cost", cost)
