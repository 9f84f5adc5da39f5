# The Fix stages also try other children and another change, so that the copy cannot be guessed.
OTHER = param("other", 0)

def writer(zk):
    if OTHER:
        retry(zk.set_data, "/w/a", "a2")
        return
    retry(zk.set_data, "/w", "w2")
    retry(zk.create, "/w/c", "c1")
    retry(zk.set_data, "/w/c", "c2")
    retry(zk.delete, "/w/a")

def retry(call, *args):
    while call(*args).err == "ConnectionLoss":
        pass

node("/w", "w1")
node("/w/a", "a1")
if OTHER:
    node("/w/b", "b1")
client("A", "App")
client("B", "Updater", args=["other"] if OTHER else [], script=writer)
