node("/locks/orders")
if param("taken", 0):
    # Someone else holds the lock, and never releases it.
    node("/locks/orders/someone-else-lock-0000000000")
    client("A", "OrderService", args=["good"])
elif param("alone", 0):
    # A client by itself, whose first order fails.
    client(["A", "B"][param("alone", 0) - 1], "OrderService", args=["bad", "good"])
else:
    for name in ["A", "B"]:
        client(name, "OrderService", args=["good"])
