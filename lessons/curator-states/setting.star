node("/locks/billing")
client("A", "Worker", args=["drill"] if param("drill", 0) else [])
if param("rival", 1):
    client("B", "Rival")
