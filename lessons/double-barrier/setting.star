WORKERS = param("workers", 2)

node("/job/workers")
for name in ["A", "B", "C"][:WORKERS]:
    client(name, "Worker", args=[str(WORKERS)])
