# In the Fix stage's second search the provider never stops, and stands between two that have.
STEADY = param("steady", 0)
ADDRESS = "host-p:8082" if STEADY else "host-p:8081"
# An edit that was saved with the first release has the other path.
DIR = "/guanjian/zk" if recipe_has("/guanjian/zk") else "/rpc/orders"

def info(address, status):
    return json.encode({"address": address, "status": status})

def provider(zk):
    me = zk.create(DIR + "/provider-", info(ADDRESS, "wait"), mode=EPHEMERAL_SEQUENTIAL).path
    store.set("P says", "up")
    if not STEADY:
        zk.set_data(me, info(ADDRESS, "stop"))
        store.set("P says", "stop")

node(DIR)
if STEADY:
    node(DIR + "/old", info("host-o:8081", "stop"))
    node(DIR + "/retired", info("host-r:8081", "stop"))
client("P", "Provider", args=[ADDRESS, "stays" if STEADY else "stops"], script=provider)
client("A", "Consumer", args=["2"])
client("B", "Consumer", args=["1"])
# The checks believe what the consumers record, and the notice is no way to look a provider up.
for name in ["state.answers", "store.get", "store.wait"]:
    reserve(name)
