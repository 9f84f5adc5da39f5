node("/path/to/election")
for name in ["A", "B", "C"]:
    client(name, "Candidate")
