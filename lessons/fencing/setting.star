node("/locks")
for name in ["A", "B"]:
    client(name, "ReportService")
