node("/locks")
section("order id")
for name in ["A", "B", "C"] if param("crowd", 0) else ["A", "B"]:
    client(name, "Crowd" if param("crowd", 0) else "OrderService")
