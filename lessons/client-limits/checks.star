def calls_of(world, method):
    return [call for call in world.calls if call.method == method]

def last_result(method):
    def result(world):
        calls = calls_of(world, method)
        return (calls[-1].result.err or "OK") if calls else None
    return result

def sizes(world):
    if world.stat("/blob"):
        sent = [(len(call.data or ""), "bad" if call.result.err else "good") for call in calls_of(world, "setData")]
        return [("sent", sent), ("stored", [world.stat("/blob").data_length])]
    if world.stat("/queue"):
        total = 0
        for name in world.children("/queue"):
            total += len(name)
        return [("names", [total])]

# The calls that the clients' code has made, without those typed in a shell.
def own_calls(world):
    typed = [action.step for action in world.actions if action.verb == "shell"]
    return [call for call in world.calls if call.step not in typed]

def cleared(world):
    deletes = [call.result.err for call in own_calls(world) if call.method == "delete"]
    return deletes == ["NotEmpty"] and not world.stat("/shop")

panel("sizes", sizes)
fact("cleared", cleared)
fact("last-write", last_result("setData"))
fact("last-list", last_result("getChildren"))
