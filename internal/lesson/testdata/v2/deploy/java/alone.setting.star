node("/jobs")
client("A", "Deployer", args=["a"])
