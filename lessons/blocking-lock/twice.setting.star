node("/path/to")
client("A", "Worker")
