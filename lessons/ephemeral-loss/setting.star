node("/servers")
for name in ["A", "B", "C"]:
    client(name, "Service")
