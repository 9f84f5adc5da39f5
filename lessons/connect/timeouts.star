ASKS = {"A": 5000, "B": 500,
        "C": 1000, "D": 60000}

def app(zk):
    state.asked = ASKS[zk.name]

def on_event(event):
    if event.state == SYNC_CONNECTED:
        state.granted = event.zk.timeout

for name in ASKS:
    client(name, app, watcher=on_event,
        timeout=ASKS[name], connected=False)
