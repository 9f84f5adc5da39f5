def idle(zk):
    pass

def log_in(zk):
    zk.add_auth("digest", "me:anything")
    zk.add_auth("no-such-scheme", "x")

def leave(zk):
    zk.close()
    zk.exists("/")

client("A", idle,
    timeout=4000, connected=False)
client("B", log_in)
client("C", leave)
