client("A", "Idle")
client("B", "LogIn")
client("C", "Leave")
