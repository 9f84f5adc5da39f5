node("/count", str(param("start", 10)))
for name in ["A", "B", "C"][:param("clients", 2)]:
    client(name, "Visits")
