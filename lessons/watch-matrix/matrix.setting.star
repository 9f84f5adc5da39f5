client("A", "Observer", args=["exists"])
client("B", "Observer", args=["getData"])
client("C", "Observer", args=["getChildren"])
client("D", "Changer")
