node("/p")
client("A", "App")
client("B", "Remover")
client("C", "Changer")
