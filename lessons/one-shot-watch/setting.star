# The Fix stage also tries a writer that deletes twice, so that surviving one delete is not enough.
AGAIN = param("again", 0)

def writer(zk):
    for value in [] if AGAIN else ["v1", "v2", "v3"]:
        zk.set_data("/c", value)
    zk.delete("/c")
    zk.create("/c", "v4")
    if AGAIN:
        zk.delete("/c")
        zk.create("/c", "v5")
        zk.set_data("/c", "v6")

node("/c", "v0")
client("A", "App")
client("B", "Updater", args=["again"] if AGAIN else [], script=writer)
