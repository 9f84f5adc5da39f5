starlark:
  holds:
    following the hints:
      from: taught
      replace:
        - "while True:\n        me = zk.create(ROOT + \"/node-\",\n            mode=EPHEMERAL_SEQUENTIAL).path\n"
        - "me = zk.create(ROOT + \"/node-\",\n            mode=EPHEMERAL_SEQUENTIAL).path\n    while True:\n        woken = latch()\n"
        - "watch=on_event"
        - "watch=lambda event: woken.open()"
        - "signal.wait()"
        - "woken.wait()"
        - ",\n        watcher=on_event"
        - ""
  fails:
    everyone leads: {replace: ["state.leader = place == 0", "state.leader = True"]}
    leading on any event: {replace: ["        look(zk)\n", "        state.leader = event.type != NONE\n        state.leader or look(zk)\n"]}
    a node for each look: {replace: ["state.me or join(zk)", "zk.create(ROOT + \"/node-\", mode=EPHEMERAL_SEQUENTIAL).path"]}
