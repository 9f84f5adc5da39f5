# faults: 1
# verdict: holds
def customer(zk):
    ticket = zk.create("/queue/t", mode=EPHEMERAL_SEQUENTIAL).path[len("/queue/"):]
    while True:
        ahead = [t for t in zk.get_children("/queue").children if t < ticket]
        if not ahead:
            break
        served = latch()
        if zk.exists("/queue/" + max(ahead), watch=served.open).stat:
            served.wait()
    enter("counter")
    leave("counter")
    zk.delete("/queue/" + ticket)

node("/queue")
for name in ["A", "B", "C", "D"]:
    client(name, customer)
