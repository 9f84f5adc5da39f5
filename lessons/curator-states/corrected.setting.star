# With two Curator clients and a fault, a search would not end in time.
node("/locks/billing")
client("A", "Worker")
