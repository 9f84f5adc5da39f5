# Nobody moves yet: that is the next step.
node("/servers")
client("A", "Provider", args=["host-a:8888"])
client("B", "Provider", args=["host-b:8888"])
client("C", "Consumer")
