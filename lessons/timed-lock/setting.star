node("/locks")
section("stock")
limit = str(param("millis", 2000))
if param("lock-is-free", 0):
    client("B", "Stopwatch", args=[limit])
elif param("holder-stays", 0):
    client("A", "BatchJob", args=["until B has answered"])
    client("B", "Stopwatch", args=[limit, "once A holds the lock"])
elif param("waiter-leaves", 0):
    client("A", "BatchJob", args=["until B has answered"])
    client("B", "Stopwatch", args=[limit, "once A holds the lock", "behind a waiter that leaves"])
elif param("holder-leaves", 0):
    client("A", "BatchJob")
    client("B", "Stopwatch", args=[limit])
else:
    client("A", "BatchJob")
    client("B", "Checkout", args=[limit])
    client("C", "BatchJob")
