node("/config", "old")
ensemble(3, read_only=True)
client("A", "Reader")
client("B", "Owner")
