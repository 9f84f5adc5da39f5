def auditor(zk):
    zk.exists("/jobs")

node("/jobs", "none")
section("deploy")
for name in ["A", "B", "C"][:param("deployers", 2)]:
    client(name, "Deployer", args=[name.lower()], timeout=6000)
client("Z", "Auditor", script=auditor)
