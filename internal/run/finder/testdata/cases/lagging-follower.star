# faults: 1
# verdict: fails
# breaks: no-error
# needs: hold
def writer(zk):
    zk.create("/n", "v")
    store.set("written", True)

def reader(zk):
    store.wait("written")
    log(zk.get_data("/n").data)

ensemble(3)
faults("hold")
client("W", writer, servers=[3])
client("R", reader, servers=[1])
