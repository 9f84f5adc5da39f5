for name, millis in [("A", 5000), ("B", 500), ("C", 1000), ("D", 60000)]:
    client(name, "App", args=[str(millis)])
