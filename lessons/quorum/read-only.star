def reader(zk):
    read = zk.get_data("/config")
    state.calls.append(
        ("getData", read.err or "OK"))
    write = zk.set_data("/config", "v1")
    state.calls.append(
        ("setData", write.err or "OK"))

state.calls = []
node("/config", "v0")
ensemble(3, read_only=True)
client("A", reader, read_only=True)
