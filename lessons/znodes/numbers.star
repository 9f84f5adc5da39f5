def app(zk):
    first = add_job(zk)
    add_job(zk)
    zk.create("/jobs/notes")
    zk.create("/jobs/notes")
    zk.delete(first)
    add_job(zk)

    # Start again, with a new parent.
    jobs = zk.get_children("/jobs").children
    for name in jobs:
        zk.delete("/jobs/" + name)
    zk.delete("/jobs")
    zk.create("/jobs")
    add_job(zk)

def add_job(zk):
    return zk.create("/jobs/job-",
        mode=PERSISTENT_SEQUENTIAL).path

node("/jobs")
client("A", app)
