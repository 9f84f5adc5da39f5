client("A", "Shop", args=["two threads"])
