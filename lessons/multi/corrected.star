def worker(zk):
    # Both happen, or neither does.
    zk.multi([
        op.delete("/todo/job"),
        op.create("/doing/" + zk.name, "job"),
    ])

node("/todo/job")
node("/doing")
client("A", worker)
client("B", worker)
