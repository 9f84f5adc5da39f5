ROOT = "/path/to/election"

def on_event(event):
    zk = event.zk
    if event.state == SYNC_CONNECTED:
        look(zk)
        return
    state.leader = False  # unsure: step down
    if event.state == EXPIRED:
        state.me = None  # gone with the session
        connect(on_event)

# On ConnectionLoss, just return: SyncConnected
# or Expired will follow.
def look(zk):
    state.me = state.me or join(zk)
    while state.me:
        listed = zk.get_children(ROOT)
        if listed.err:
            return
        queue = [ROOT + "/" + name
            for name in sorted(listed.children)]
        place = queue.index(state.me)
        state.leader = place == 0
        if state.leader:
            return
        ahead = zk.get_data(queue[place - 1],
            watch=on_event)
        if ahead.err != "NoNode":
            return

def join(zk):  # one node for each session
    mine = zk.get_ephemerals(ROOT)
    if mine.err:
        return None
    if mine.paths:
        return mine.paths[0]
    made = zk.create(ROOT + "/node-",
        mode=EPHEMERAL_SEQUENTIAL)
    return None if made.err else made.path

state.me = None
node(ROOT)
for name in ["A", "B", "C"]:
    client(name, lambda zk: None, timeout=5000,
        watcher=on_event)
