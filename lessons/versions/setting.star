VISITS = param("visits", 1)

def rush(zk):
    for _ in range(VISITS):
        while True:
            got = zk.get_data("/count")
            if not zk.set_data("/count", str(int(got.data) + 1), got.stat.version).err:
                break

node("/count", str(param("start", 10)))
for name in ["A", "B", "C", "D"][:param("clients", 2)]:
    if name == "B" and VISITS > 1:
        client(name, "Rush", args=[str(VISITS)], script=rush)
    else:
        client(name, "Visits")
