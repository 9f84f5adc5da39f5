node("/r")
client("A", "App")
