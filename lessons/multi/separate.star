def worker(zk):
    # Whoever deletes the job has won it.
    if not zk.delete("/todo/job").err:
        zk.create("/doing/" + zk.name, "job")

node("/todo/job")
node("/doing")
client("A", worker)
client("B", worker)
