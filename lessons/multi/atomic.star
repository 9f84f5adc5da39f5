def worker(zk):
    moved = zk.multi([
        op.create("/doing/" + zk.name, "job"),
        op.delete("/todo/job"),
        op.set_data("/doing", zk.name),
    ])
    state.results = [
        r.err or "OK" for r in moved.results]

node("/todo/job")
node("/doing")
client("A", worker)
client("B", worker)
