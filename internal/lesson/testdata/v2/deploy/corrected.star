def deployer(zk):
    if not zk.create("/jobs/deploy", mode=EPHEMERAL).err:
        enter("deploy")
        leave("deploy")

node("/jobs", "none")
client("A", deployer)
client("B", deployer)
