# faults: 1
# verdict: holds
# omits: lag
def main(zk):
    while zk.create("/here", mode=EPHEMERAL).err == "ConnectionLoss":
        pass

ensemble(3)
faults("stop")
client("A", main, servers=[2, 1, 3])
at_end("present", lambda world: world.stat("/here") != None)
