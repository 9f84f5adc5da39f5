client("A", "Service")
