node("/jobs")
client("A", "App")
