node("/locks")
client("A", "App")
