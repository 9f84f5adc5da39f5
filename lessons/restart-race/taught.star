ME = "/providers/10.0.0.5:8080"

def provider(zk):
    made = zk.create(ME, mode=EPHEMERAL)
    if made.err == "NodeExists":
        log("already registered")

def consumer(zk):
    def reload(event=None):
        state.listed = zk.get_children(
            "/providers", watch=reload).children
    reload()

node("/providers")
client("P", provider)
client("C", consumer)
