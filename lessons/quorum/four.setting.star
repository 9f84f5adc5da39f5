node("/config", "old")
ensemble(4)
client("A", "Writer")
