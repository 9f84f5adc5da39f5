DIR = "/rpc/orders"

def lookup(zk):
    chosen = state.cached
    if not chosen:
        texts = [text for _, text in read_all(zk)
            if "stop" not in text]
        if not texts:
            return None
        chosen = texts[0]
        state.cached = chosen
    for path, text in read_all(zk):
        if text == chosen:
            used = text.replace("wait", "run")
            wrote = zk.set_data(path, used,
                version=0)
            if wrote.err:
                log(wrote.err)
                return None
            return used
    return chosen

def read_all(zk):
    nodes = []
    listed = zk.get_children(DIR, watch=on_event)
    for name in [] if listed.err else listed.children:
        path = DIR + "/" + name
        read = zk.get_data(path, watch=on_event)
        if not read.err:
            nodes.append((path, read.data))
    return nodes

def on_event(event):
    if event.type == NODE_CHILDREN_CHANGED:
        state.cached = None

def provider(zk):
    me = zk.create(DIR + "/provider-", info("wait"),
        mode=EPHEMERAL_SEQUENTIAL).path
    # A notice outside ZooKeeper.
    store.set("P says", "up")
    zk.set_data(me, info("stop"))  # later
    store.set("P says", "stop")

# The checks read state.answers.
def consumer(zk):
    for _ in range(2 if zk.name == "A" else 1):
        notice = store.wait("P says")
        answer = lookup(zk)
        state.answers.append((notice, answer))

def info(status):
    return json.encode(dict(
        address="host-p:8081", status=status))

state.answers = []
state.cached = None
node(DIR)
client("P", provider)
client("A", consumer)
client("B", consumer)
