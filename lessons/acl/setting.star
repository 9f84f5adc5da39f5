client("alice", "Alice")
client("bob", "Bob")
