SETTING = "/config/colour"

def app(zk):
    def read():
        got = zk.get_data(SETTING, on_event)
        if not got.err:
            state.colours.append(got.data)
        elif got.err == "ConnectionLoss":
            read()  # no watch was left

    def on_event(event):
        if event.type == NODE_DATA_CHANGED:
            read()

    state.colours = []
    read()

def admin(zk):
    zk.set_data(SETTING, "green")
    zk.set_data(SETTING, "red")

node(SETTING, "blue")
for name in ["A", "B", "C"]:
    client(name, app)
client("Ops", admin)
