# faults: 0
# verdict: fails
# breaks: no-error
# The two nodes have the same zxids, and differ only in the length of their data.
def main(zk):
    zk.multi([op.create("/a", "x"), op.create("/b", "xx")])
    stat = zk.exists(pick(["/a", "/b"])).stat
    if stat != zk.exists("/a").stat:
        fail("they differ")

client("A", main)
