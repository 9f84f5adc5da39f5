# faults: 1
# verdict: fails
# breaks: present
# needs: stop, expire
def main(zk):
    while zk.create("/here", mode=EPHEMERAL).err == "ConnectionLoss":
        pass

ensemble(3)
faults("stop")
client("A", main, servers=[2])
at_end("present", lambda world: world.stat("/here") != None)
