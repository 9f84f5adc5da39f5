# faults: 1
# verdict: fails
# breaks: exclusive
# needs: crash, expire
# The one ahead may have died and not finished. Without the crash the expiry would be a fault that is not allowed.
def customer(zk):
    ticket = zk.create("/queue/t", mode=EPHEMERAL_SEQUENTIAL).path[len("/queue/"):]
    ahead = [t for t in zk.get_children("/queue").children if t < ticket]
    served = latch()
    if ahead and zk.exists("/queue/" + max(ahead), watch=served.open).stat:
        served.wait()
    enter("counter")
    leave("counter")
    zk.delete("/queue/" + ticket)

node("/queue")
for name in ["A", "B", "C"]:
    client(name, customer)
