starlark:
  holds:
    following the hints:
      from: taught
      replace:
        - "def reader(zk):\n    def read():\n        got = zk.get_data(\"/c\",\n            watch=on_event)\n        if got.err:\n            log(\"error logged\")\n        else:\n            state.seen.append(got.data)\n\n    def on_event(event):\n        log(\"it changed\")\n        read()\n\n    state.seen = []\n    read()\n"
        - "def read(zk):\n    got = zk.get_data('/c', watch=on_event)\n    if not got.err:\n        state.seen.append(got.data)\n    elif zk.exists('/c', watch=on_event).stat:\n        read(zk)\ndef on_event(event):\n    read(event.zk)\ndef reader(zk):\n    state.seen = []\n"
        - "\"A\", reader"
        - "\"A\", reader, watcher=on_event"
  fails:
    a first read on the other thread: {replace: ["state.seen = []\n", "state.seen = []\n    read(zk)\n"]}
    no watch on a missing node: {replace: ["zk.exists(\"/c\", watch=on_event)", "zk.exists(\"/c\")"]}
    no second look: {replace: ["if not got.stat:", "if True:"]}
