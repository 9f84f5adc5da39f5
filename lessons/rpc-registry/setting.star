# In the Fix stage's second search the provider never stops, and stands between two that have.
STEADY = param("steady", 0)
ADDRESS = "host-p:8082" if STEADY else "host-p:8081"

def info(address, status):
    return json.encode({"address": address, "status": status})

def provider(zk):
    me = zk.create("/rpc/orders/provider-", info(ADDRESS, "wait"), mode=EPHEMERAL_SEQUENTIAL).path
    store.set("P says", "up")
    if not STEADY:
        zk.set_data(me, info(ADDRESS, "stop"))
        store.set("P says", "stop")

node("/rpc/orders")
if STEADY:
    node("/rpc/orders/old", info("host-o:8081", "stop"))
    node("/rpc/orders/retired", info("host-r:8081", "stop"))
client("P", "Provider", args=[ADDRESS, "stays" if STEADY else "stops"], script=provider)
client("A", "Consumer", args=["2"])
client("B", "Consumer", args=["1"])
