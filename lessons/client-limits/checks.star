LIMIT = 1048575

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
        return [("names", [(total, "bad" if total > LIMIT else "good")]), ("limit", [(LIMIT, "muted")])]

def cleared(world):
    return not world.stat("/shop") and any([call.path == "/shop" and not call.result.err for call in calls_of(world, "delete")])

panel("sizes", sizes)
fact("cleared", cleared)
fact("last-write", last_result("setData"))
fact("last-list", last_result("getChildren"))
