node("/config/colour", "blue")
for name in ["A", "B", "C"][:param("apps", 3)]:
    client(name, "App")
client("Ops", "Operator")
