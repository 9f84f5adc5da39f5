node("/ids")
if param("in-turn", 0):
    client("A", "InTurn", args=["2", "3", "5"])
    client("B", "InTurn", args=["1", "4", "6"])
else:
    client("A", "Shop", args=["two threads" if param("threads", 2) == 2 else "one thread"])
    client("B", "Shop", args=["one thread"])
