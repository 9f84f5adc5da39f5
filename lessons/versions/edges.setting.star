node("/path/to/node", "hello world")
client("A", "Remover")
client("B", "Replacer")
client("C", "Tour")
