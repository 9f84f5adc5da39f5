# The Fix stage also tries each consumer alone, with other jobs. checks.star has the same list.
ALONE = param("alone", 0)
JOBS = [["mail-1", "mail-2"], ["c", "a", "e", "b", "d"], ["bill"]][ALONE][:param("jobs", 5)]

node("/jobs")
node("/claims")
client("P", "Producer", args=JOBS)
for name in [["A", "B"], ["A"], ["B"]][ALONE]:
    client(name, "Worker")
