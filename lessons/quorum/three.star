def writer(zk):
    zk.create("/alive", mode=EPHEMERAL)
    for value in ["a", "b", "c", "d"]:
        result = zk.set_data("/config", value)
        state.calls.append(
            (value, result.err or "OK"))

state.calls = []
node("/config", "old")
ensemble(3)
client("A", writer)
