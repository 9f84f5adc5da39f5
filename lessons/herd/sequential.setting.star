node("/locks02")
for i in range(param("contenders", 10)):
    client("C%d" % (i + 1), "OrderService")
