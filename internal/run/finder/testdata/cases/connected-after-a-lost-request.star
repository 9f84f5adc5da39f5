# faults: 1
# verdict: fails
# breaks: told the truth
# needs: expire
# getState still says CONNECTED just after a call has failed, so it does not show that the call got through.
def main(zk):
    err = zk.create("/n").err
    state.made = not err or zk.state == "CONNECTED"

faults("expire")
client("A", main)
at_end("told the truth", lambda world: not world.clients["A"].state.made or world.stat("/n") != None)
