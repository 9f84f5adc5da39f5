ME = "/providers/10.0.0.5:8080"

def consumer(zk):
    def reload(event=None):
        listed = zk.get_children("/providers", watch=reload)
        if not listed.err:
            state.listed = listed.children
    reload()

def old_provider(zk):
    if not zk.create(ME, mode=EPHEMERAL).err:
        state.serving = True
        zk.exists(ME)  # stands for finishing its last calls
        state.serving = False
    zk.close()

node("/providers")
client("P", "Provider")
if param("handover", 0):
    client("Old", "OldProvider", script=old_provider)
elif param("consumer", 1):
    client("C", "Consumer", script=consumer)
