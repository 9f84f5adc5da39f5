def order(zk):
    state.id = next_id()

def next_id():
    date = today("yyyy-dd-mm")
    count = store.get("counter", 0)
    sleep()
    store.set("counter", count + 1)
    return "%s-%d" % (date, count + 1)

NOW = {"yyyy": "2024", "MM": "03", "dd": "15",
    "HH": "10", "mm": "42"}

def today(pattern):  # like SimpleDateFormat
    fields = pattern.split("-")
    return "-".join([NOW[f] for f in fields])

client("A1", order, process="A")
client("A2", order, process="A")
client("A3", order, process="A")
