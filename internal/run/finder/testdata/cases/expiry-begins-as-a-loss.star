# faults: 1
# verdict: fails
# breaks: no-error
# needs: expire
def main(zk):
    if zk.create("/me", mode=EPHEMERAL).err not in (None, "SessionExpired"):
        fail("unexpected")

faults("expire")
client("A", main)
