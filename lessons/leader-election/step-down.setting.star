node("/path/to/election")
for name in ["A", "B"]:
    client(name, "Candidate")
