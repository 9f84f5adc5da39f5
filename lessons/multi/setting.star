node("/todo/job")
node("/doing")
client("A", "Worker")
client("B", "Worker")
