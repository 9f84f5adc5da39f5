# Who runs. Each client is a process that starts the main method of a class.
for name in ["A", "B"]:
    client(name, "Deployer")
