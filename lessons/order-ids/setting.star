node("/ids")
if param("renamed", 0):  # so that an id cannot be made of a name
    clients = [("P7", "P"), ("P9", "P"), ("R7", "R")]
else:
    clients = [("A1", "A"), ("A2", "A"), ("B1", "B")]
for name, process in clients:
    client(name, "Shop", process=process)
