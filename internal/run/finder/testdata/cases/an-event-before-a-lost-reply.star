# faults: 1
# verdict: holds
# omits: events
def main(zk):
    zk.exists("/ready", watch=lambda event: None)
    zk.create("/ready")
    zk.exists("/ready")

client("A", main)
faults("lose-reply")
