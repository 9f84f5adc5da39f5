node("/config", "old")
ensemble(5)
client("A", "Writer")
