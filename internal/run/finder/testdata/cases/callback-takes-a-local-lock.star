# faults: 0
# verdict: holds
def update(_):
    local_lock("cache").acquire()
    enter("cache")
    leave("cache")
    local_lock("cache").release()

def main(zk):
    zk.sync("/", callback=update)
    update(None)

client("A", main)
