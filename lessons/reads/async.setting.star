node("/null", None)
node("/full", "hello")
client("A", "App")
