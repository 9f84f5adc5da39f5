# faults: 1
# verdict: fails
# breaks: listed
# needs: crash, restart, expire
# A bare expiry would break this too, and sooner, but only a restart is allowed.
def service(zk):
    if not zk.exists("/services/s").stat:
        zk.create("/services/s", mode=EPHEMERAL)

node("/services")
faults("restart")
client("S", service)
at_end("listed", lambda world: bool(world.children("/services")) == world.clients["S"].alive)
