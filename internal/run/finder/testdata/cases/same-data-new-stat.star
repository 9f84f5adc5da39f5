# faults: 0
# verdict: fails
# breaks: no-error
def reader(zk):
    if zk.exists("/n").stat != zk.exists("/n").stat:
        fail("it changed")

node("/n", "v")
client("A", reader)
client("B", lambda zk: zk.set_data("/n", "v"))
