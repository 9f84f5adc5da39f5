def worker(zk):
    enter("orders")
    leave("orders")

for i in range(param("workers", 2)):
    client("ABCDE"[i], worker)
