DIR = "/guanjian/zk"

def lookup(zk):  # any error gives None
    state.cache = state.cache or {}
    found = zk.exists(DIR, watch=True)
    if found.err or not found.stat:
        return None
    texts = (state.cache or {}).get("zk")
    if not texts:
        texts = [t for _, t in read_all(zk) or []
            if "stop" not in t]
        if not texts:
            return None
        if state.cache == None:
            return None  # NullPointerException
        state.cache["zk"] = texts
    chosen = texts[pick(range(len(texts)))]
    nodes = read_all(zk)
    if nodes == None:
        return None
    for path, text in nodes:
        if text == chosen:
            used = text.replace("wait", "run")
            if zk.set_data(path, used,
                    version=0).err:
                return None
            return used
    return chosen

def read_all(zk):
    listed = zk.get_children(DIR, watch=True)
    if listed.err:
        return None
    nodes = []
    for name in listed.children:
        path = DIR + "/" + name
        read = zk.get_data(path, watch=True)
        if read.err:
            return None
        nodes.append((path, read.data))
    return nodes

def on_event(event):
    if event.type == NODE_CHILDREN_CHANGED:
        state.cache = None

def provider(zk):
    for path in ["/guanjian", DIR]:
        if not zk.exists(path).stat:
            zk.create(path, "").path  # may throw
    me = zk.create(DIR + "/zk", info("wait"),
        mode=EPHEMERAL_SEQUENTIAL).path
    store.set("P says", "up")
    zk.set_data(me, info("stop"))  # later
    store.set("P says", "stop")

# "P says" tells the checks what P had done
# before each lookup began.
def consumer(zk):
    for _ in range(2 if zk.name == "A" else 1):
        told = store.wait("P says")
        answer = lookup(zk)
        state.answers.append((told, answer))

def info(status):
    return json.encode(dict(name="zk", num=0,
        ip="localhost", port="8081", status=status))

state.answers = []
state.cache = None
client("P", provider, timeout=500)
for name in ["A", "B"]:
    client(name, consumer, timeout=500,
        watcher=on_event)
