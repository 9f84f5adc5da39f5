node("/locks02")
section("order id")
for name in ["A", "B", "C"][:param("clients", 3)]:
    client(name, "Crowd" if param("crowd", 0) else "OrderService")
