node("/blob")
client("A", "App")
