for name in ["A", "B", "C"]:
    client(name, "Shop")
