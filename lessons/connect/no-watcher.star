def app(zk):
    zk.create("/hello", "world")
    # True means "use the default watcher",
    # and this client was given none.
    zk.get_data("/hello", watch=True)

client("A", app,
    timeout=5000, connected=False)
