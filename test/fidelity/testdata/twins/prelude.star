# What Trial.java does, for the recipes. Only A takes notes.
def note(what):
    state.notes = getattr(state, "notes", []) + [what]

def hear(event):
    note(event.state if event.type == NONE else event.type)

def write(zk):
    note("write " + (zk.set_data("/x", None).err or "OK"))

def write_async(zk):
    zk.set_data("/x", None, callback=lambda result: note("callback " + (result.err or "OK")))

def watch_and_write(zk):
    note("watch " + (zk.exists("/x", watch=True).err or "OK"))
    write_async(zk)
    write(zk)

def outcome(world):
    return "%s; version %d" % (", ".join(getattr(world.clients["A"].state, "notes", [])), world.stat("/x").version)

node("/x")
may_wait()
