ensemble(3, read_only=True)
node("/note", "old")
client("A", "Service", servers=[1])
client("R", "Reader")
