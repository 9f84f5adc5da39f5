node("/locks")
section("order id")
for name in ["A", "B", "C"][:param("clients", 2)]:
    client(name, "OrderService")
