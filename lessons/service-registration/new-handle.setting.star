node("/servers")
client("A", "Provider", args=["host-a:8888"])
