ONLY_ME = ["auth::cdrwa"]

def alice(zk):
    zk.add_auth("digest", "alice:one")
    zk.create("/vault", "gold", acl=ONLY_ME)
    zk.create("/vault/key", "1234")
    zk.create("/diary", "dear", acl=ONLY_ME)

def bob(zk):
    note("get /vault", zk.get_data("/vault"))
    note("get /vault/key",
        zk.get_data("/vault/key"))
    note("delete /diary", zk.delete("/diary"))

def note(call, result):
    state.got[call] = result.err or "OK"

state.got = {}
client("alice", alice)
client("bob", bob)
