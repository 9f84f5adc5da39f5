ME = "/providers/10.0.0.5:8080"

def provider(zk):
    while zk.create(ME, mode=EPHEMERAL).err:
        gone = latch()
        old = zk.exists(ME, watch=gone.open).stat
        if not old:
            continue
        if old.ephemeral_owner == zk.session_id:
            return
        log("another session owns it")
        gone.wait()

def consumer(zk):
    def reload(event=None):
        state.listed = zk.get_children(
            "/providers", watch=reload).children
    reload()

node("/providers")
client("P", provider)
client("C", consumer)
