# faults: 0
# verdict: fails
# breaks: no-error
# Calls keep their order only within a session.
def main(zk):
    other = connect()
    zk.create("/n", "v", callback=lambda result: None)
    log(other.get_data("/n").data)

client("A", main)
