def writer(zk):
    zk.create("/alive", mode=EPHEMERAL)
    for value in ["v1", "v2", "v3", "v4"]:
        result = zk.set_data("/config", value)
        state.calls.append(
            (value, result.err or "OK"))

state.calls = []
node("/config", "v0")
ensemble(4)
client("A", writer)
