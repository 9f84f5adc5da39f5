node("/w", "v0")
client("A", "App")
client("B", "Updater")
