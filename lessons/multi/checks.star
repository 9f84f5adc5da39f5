def once(world):
    places = len(world.children("/todo")) + len(world.children("/doing"))
    if places != 1:
        return "doubled" if places else "vanished"

def picture(world):
    rows = [(path, world.children(path)) for path in ["/todo", "/doing"]]
    for c in world.clients.values():
        results = getattr(c.state, "results", [])
        if results:
            failed = any([r != "OK" for r in results])
            rows.append((c.name, [("undone", "muted") if failed and r == "OK" else (r, "bad" if failed else "good") for r in results]))
    return rows

at_end("once", once)
panel("job", picture)
fact("doing", lambda world: "".join(world.children("/doing")))
