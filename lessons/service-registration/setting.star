node("/servers")
for name in ["A", "B"][:param("providers", 2)]:
    client(name, "Provider", args=["host-%s:8888" % name.lower()])
