def member(zk):
    def changed(event):
        log("heard", event.type)

    zk.create("/" + zk.name, "hello",
              mode=EPHEMERAL)
    zk.get_children("/", watch=changed)

client("A", member)
client("B", member)
