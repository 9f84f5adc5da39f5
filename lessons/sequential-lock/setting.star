node("/locks02")
section("order id")
for name in ["A", "B", "C"]:
    client(name, "OrderService")
