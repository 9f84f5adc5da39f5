def app(zk):
    zk.create("/app", "my app")
    zk.create("/app", "again")
    zk.create("/app/me", mode=EPHEMERAL)
    zk.create("/app/me/child")

    zk.create("/jobs", mode=CONTAINER)
    zk.create("/jobs/job-",
        mode=PERSISTENT_SEQUENTIAL)
    zk.create("/jobs/job-",
        mode=EPHEMERAL_SEQUENTIAL)

    zk.close()

client("A", app)
