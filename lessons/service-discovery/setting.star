# The Fix stages vary the addresses, so that the consumer cannot guess.
DOMAIN = ["", ".backup"][param("site", 0)]

def provider(zk):
    host = "host-" + zk.name.lower() + DOMAIN
    me = zk.create("/servers/shop-", host + ":8888", mode=EPHEMERAL_SEQUENTIAL)
    if me.err:
        return
    if zk.name == "A":
        state.published = host + ":8888"
    elif not zk.set_data(me.path, host + ":9999").err:
        state.published = host + ":9999"

node("/servers")
if param("providers", 2) == 2:
    client("A", "Provider", args=["host-a%s:8888" % DOMAIN], script=provider)
client("B", "Provider", args=["host-b%s:8888" % DOMAIN, "host-b%s:9999" % DOMAIN], script=provider)
client("C", "Consumer")
