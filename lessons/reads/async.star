def read(zk, path, context):
    def on_result(result):
        # This never checks result.err.
        log(context + ": " + result.data)
        state.printed = path

    zk.exists(path)
    zk.get_data(path, callback=on_result)

def reader(zk):
    read(zk, "/missing", "1")
    read(zk, "/null", "2")
    read(zk, "/full", "3")

node("/null", None)
node("/full", "hello")
client("A", reader)
