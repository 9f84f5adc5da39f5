# faults: 0
# verdict: holds
def main(zk):
    written = zk.set_data("/n", "v").stat
    if written != zk.get_data("/n").stat or written == zk.set_data("/n", "v").stat:
        fail("a Stat is compared by value")

node("/n")
client("A", main)
