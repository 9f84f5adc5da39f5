# faults: 0
# verdict: holds
def publisher(zk):
    zk.set_data("/port", "8080", callback=lambda result: store.set("ready", 1))

def subscriber(zk):
    store.wait("ready")
    log(int(zk.get_data("/port").data))

node("/port", "none")
client("P", publisher)
client("S", subscriber)
