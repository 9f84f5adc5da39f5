client("A", "Observer", args=["PERSISTENT"])
client("B", "Observer", args=["PERSISTENT_RECURSIVE"])
client("C", "Changer")
