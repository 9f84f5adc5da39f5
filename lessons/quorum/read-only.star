def reader(zk):
    read = zk.get_data("/config")
    state.calls.append(
        ("getData", read.err or "OK"))
    write = zk.set_data("/config", "new")
    state.calls.append(
        ("setData", write.err or "OK"))

def owner(zk):
    zk.create("/b", mode=EPHEMERAL)

state.calls = []
node("/config", "old")
ensemble(3, read_only=True)
# A starts late. B is there all along.
client("A", reader, read_only=True,
    connected=False)
client("B", owner, read_only=True)
