node("/g/a", "old")
client("A", "Observer")
client("B", "Changer")
