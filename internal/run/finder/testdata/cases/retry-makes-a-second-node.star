# faults: 1
# verdict: fails
# breaks: one job
# needs: lose-reply
def submit(zk):
    while zk.create("/jobs/j", mode=PERSISTENT_SEQUENTIAL).err:
        pass

node("/jobs")
faults("lose-request", "lose-reply")
client("A", submit)
always("one job", lambda world: len(world.children("/jobs")) < 2)
