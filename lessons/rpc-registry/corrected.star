DIR = "/rpc/orders"

def lookup(zk):
    for name in zk.get_children(DIR).children:
        path = DIR + "/" + name
        read = zk.get_data(path)
        if read.err == "NoNode":
            continue  # it has just left
        text = read.data
        if '"wait"' in text:
            text = text.replace('"wait"', '"run"')
            wrote = zk.set_data(path, text,
                version=read.stat.version)
            if wrote.err in ["BadVersion", "NoNode"]:
                return lookup(zk)
            if wrote.err:
                fail(wrote.err)
        if '"run"' in text:
            return text
    return None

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
node(DIR)
client("P", provider)
client("A", consumer)
client("B", consumer)
