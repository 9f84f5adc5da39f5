for name in ["A", "B", "C", "D"]:
    client(name, "App")
