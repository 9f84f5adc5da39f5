node("/config", "old")
ensemble(3)
client("A", "Writer")
