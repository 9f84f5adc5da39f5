node("/locks")
section("order id")
for name in ["A", "B"]:
    client(name, "OrderService")
