node("/jobs")
for name in ["A", "B", "C", "D"]:
    client(name, "Deployer", args=[name.lower()])
