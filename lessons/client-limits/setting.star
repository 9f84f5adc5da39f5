client("A", "App")
