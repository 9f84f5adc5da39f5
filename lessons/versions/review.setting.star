client("A", "First")
client("B", "Second")
