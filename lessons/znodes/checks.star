def creates(world):
    return [call for call in world.calls if call.method == "create"]

def numbered(world):
    return [call.result.path for call in creates(world) if not call.result.err and call.result.path != call.path]

# The calls that the clients' code has made, without those typed in a shell.
def own_calls(world):
    typed = [action.step for action in world.actions if action.verb == "shell"]
    return [call for call in world.calls if call.step not in typed]

def greeted(world):
    return any([call.path == "/path/to/node" and not call.result.err for call in own_calls(world)])

def last_result(world):
    return (creates(world)[-1].result.err or "OK") if creates(world) else None

fact("last-result", last_result)
fact("last-number", lambda world: int(numbered(world)[-1][-10:]) if numbered(world) else None)
fact("greeted", greeted)
