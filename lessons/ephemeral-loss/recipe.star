def announce(zk):
    # Say "I am here" for as long as
    # this session lasts.
    zk.create("/servers/" + zk.name,
        mode=EPHEMERAL)

node("/servers")
for name in ["A", "B", "C"]:
    client(name, announce, timeout=10000)
