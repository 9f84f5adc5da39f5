# faults: 1
# verdict: fails
# breaks: saved
# needs: cut
def save(zk):
    for _ in range(5):
        err = zk.set_data("/n", "new").err
        if err != "ConnectionLoss":
            break
    state.expired = err == "SessionExpired"

node("/n", "old")
faults("cut")
client("A", save)
at_end("saved", lambda world: world.data("/n") == "new" or world.clients["A"].state.expired)
