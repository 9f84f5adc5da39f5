def got(world):
    bob = world.clients.get("bob")
    return getattr(bob.state, "got", {}) if bob else {}

def picture(world):
    return [(call, [(result, "good" if result == "OK" else "bad")]) for call, result in got(world).items()]

panel("attempts", picture)
fact("child", lambda world: got(world).get("get /vault/key"))
fact("delete", lambda world: got(world).get("delete /diary"))
fact("opened", lambda world: got(world).get("get /vault") == "OK")
