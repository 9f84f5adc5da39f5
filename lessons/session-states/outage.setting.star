client("A", "Service")
client("B", "Lookout")
