node("/note", "first")
client("A", "App")
client("B", "Updater")
