def app(zk):
    zk.create("/a", mode=EPHEMERAL)

def reader(zk):
    zk.get_data("/note")
    zk.set_data("/note", "new")

# Three servers. Two make a majority.
ensemble(3, read_only=True)
node("/note", "old")
client("A", app, timeout=4000,
    servers=[1])
client("R", reader, read_only=True,
    connected=False)
