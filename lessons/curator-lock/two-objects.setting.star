node("/locks/orders")
client("A", "OrderService", args=["good"])
