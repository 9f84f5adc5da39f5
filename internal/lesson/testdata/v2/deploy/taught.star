def deployer(zk):
    if zk.exists("/jobs/deploy").stat == None:
        zk.create("/jobs/deploy", mode=EPHEMERAL)
        enter("deploy")
        leave("deploy")

node("/jobs", "none")
client("A", deployer)
client("B", deployer)
