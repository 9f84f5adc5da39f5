node("/path/to/election")
for name in ["A", "B", "C"][:param("candidates", 3)]:
    client(name, "OneTerm" if param("terms", 0) else "Candidate")
