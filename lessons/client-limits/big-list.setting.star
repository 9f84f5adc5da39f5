node("/queue")
client("A", "App")
