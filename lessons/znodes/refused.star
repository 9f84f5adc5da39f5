def no_slash(zk):
    zk.create("/a")
    zk.create("a")

def last_slash(zk):
    zk.create("/b")
    zk.create("/b/")

def no_ttl(zk):
    zk.create("/c")
    zk.create("/c/x",
        mode=PERSISTENT_WITH_TTL)

def lower_case(zk):
    zk.create("/d")
    zk.create("/d/x", mode="ephemeral")

client("A", no_slash)
client("B", last_slash)
client("C", no_ttl)
client("D", lower_case)
