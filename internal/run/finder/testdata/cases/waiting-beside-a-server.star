# faults: 0
# verdict: fails
# breaks: progress
# needs: repeat
# A heartbeat that goes on for ever must not hide that someone else never does.
def heartbeat(zk):
    while True:
        zk.set_data("/beat", "alive")
        sleep(1000)

node("/beat")
client("A", heartbeat)
client("B", lambda zk: store.wait("never"))
