node("/count", str(param("start", 10)))
for name in ["A", "B", "C", "D"][:param("clients", 2)]:
    if name == "B" and param("visits", 1) > 1:
        client(name, "Rush", args=[str(param("visits", 1))])
    else:
        client(name, "Visits")
