client("A", "Changes")
