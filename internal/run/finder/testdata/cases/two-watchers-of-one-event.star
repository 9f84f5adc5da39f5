# faults: 0
# verdict: holds
# omits: watchers
def main(zk):
    zk.exists("/ready", watch=lambda event: store.add("heard", "first"))
    zk.exists("/ready", watch=lambda event: store.add("heard", "second"))
    zk.create("/ready")

client("A", main)
# Java keeps watchers in a hash set, so a real client may break this.
at_end("in-order", lambda world: list(world.store("heard")) == ["first", "second"])
