DIR = "/guanjian/zk"

def lookup(zk):  # no cache, and errors throw
    usable = []
    for name in zk.get_children(DIR).children:
        path = DIR + "/" + name
        read = zk.get_data(path)
        if read.err == "NoNode":
            continue  # it has just left
        if "stop" not in read.data:
            usable.append((path, read))
    if not usable:
        return None
    path, read = usable[pick(range(len(usable)))]
    if "wait" not in read.data:
        return read.data  # nothing to write
    used = read.data.replace("wait", "run")
    wrote = zk.set_data(path, used,
        version=read.stat.version)
    return lookup(zk) if wrote.err else used

def register(zk):
    for path in ["/guanjian", DIR]:
        zk.create(path, "")  # NodeExists is fine
    return zk.create(DIR + "/zk", info("wait"),
        mode=EPHEMERAL_SEQUENTIAL).path

def provider(zk):
    me = register(zk)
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
client("P", provider, timeout=500)
for name in ["A", "B"]:
    client(name, consumer, timeout=500)
