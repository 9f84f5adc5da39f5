# faults: 0
# verdict: fails
# breaks: exclusive
def update(_):
    enter("cache")
    leave("cache")

def main(zk):
    zk.sync("/", callback=update)
    update(None)

client("A", main)
