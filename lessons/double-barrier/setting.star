# The Fix stage also tries three workers. If one never arrives, the others must not start. If all do, Trial judges the
# rest. Between them those cover every order, in far fewer states than one search would.
NAMES = ["", "A", "B", "C"]
ABSENT = NAMES[param("absent", 0)]
WORKERS = param("workers", 2)
TRIAL = WORKERS == 3 and not ABSENT

node("/job/workers")
node("/worked" if TRIAL else "/results")
for name in NAMES[1:WORKERS + 1]:
    if TRIAL:
        client(name, "Trial")
    elif name != ABSENT:
        client(name, "Worker", args=[str(WORKERS)])
