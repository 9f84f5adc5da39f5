LOCK = "/locks/orderIdLock"

def order(zk):
    # Only one create can succeed, in any process.
    while zk.create(LOCK, mode=EPHEMERAL).err:
        gone = latch()
        if zk.exists(LOCK, watch=gone.open).stat:
            gone.wait()
    state.id = next_id()
    zk.delete(LOCK)

def next_id():
    date = today("yyyy-MM-dd")
    count = store.get("counter", 0)
    sleep()
    store.set("counter", count + 1)
    return "%s-%d" % (date, count + 1)

NOW = {"yyyy": "2024", "MM": "03", "dd": "15",
    "HH": "10", "mm": "42"}

def today(pattern):  # like SimpleDateFormat
    fields = pattern.split("-")
    return "-".join([NOW[f] for f in fields])

node("/locks")
client("A1", order, process="A")
client("A2", order, process="A")
client("B1", order, process="B")
