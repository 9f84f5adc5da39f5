def app(zk):
    zk.create("/path/to/node", "hello world")

client("A", app)
