node("/path/to")
section("resource")
for name in ["A", "B", "C"][:param("clients", 2)]:
    client(name, "Worker", timeout=5000)
