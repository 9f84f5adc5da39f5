def worker(zk):
    if not zk.create("/locks", mode=EPHEMERAL).err:
        enter("orders")
        leave("orders")

for i in range(param("workers", 2)):
    client("ABCDE"[i], worker)
