# faults: 2
# verdict: holds
def service(zk):
    zk.delete("/services/s")
    zk.create("/services/s", mode=EPHEMERAL)

node("/services")
faults("restart")
client("S", service)
at_end("listed", lambda world: bool(world.children("/services")) == world.clients["S"].alive)
