VERBS = {"getData": "get", "delete": "delete"}

# The calls that the clients' code has made, without those typed in a shell.
def own_calls(world):
    typed = [action.step for action in world.actions if action.verb == "shell"]
    return [call for call in world.calls if call.step not in typed]

def got(world):
    calls = [call for call in own_calls(world) if call.client == "bob" and call.method in VERBS]
    return {VERBS[call.method] + " " + call.path: call.result.err or "OK" for call in calls}

def picture(world):
    return [(call, [(result, "good" if result == "OK" else "bad")]) for call, result in got(world).items()]

# The node must be the one that Alice made, with the ACL that she gave it.
def opened(world):
    def creates(calls):
        return [call for call in calls if call.method == "create" and call.path == "/vault" and not call.result.err]

    vault = world.stat("/vault")
    untouched = vault != None and vault.aversion == 0 and len(creates(world.calls)) == 1 and len(creates(own_calls(world))) == 1
    return untouched and got(world).get("get /vault") == "OK"

panel("attempts", picture)
fact("child", lambda world: got(world).get("get /vault/key"))
fact("delete", lambda world: got(world).get("delete /diary"))
fact("opened", opened)
