starlark:
  holds:
    following the hints:
      from: taught
      replace:
        - "if not zk.exists(LOCK).stat:\n        zk.create(LOCK).path"
        - "retry(zk.create, LOCK)"
        - "zk.delete("
        - "retry(zk.delete, "
        - "zk.get_children("
        - "retry(zk.get_children, "
        - "state.me = zk.create(LOCK + \"/lock-\",\n        mode=EPHEMERAL_SEQUENTIAL).path\n"
        - "while not retry(zk.get_ephemerals, LOCK).paths:\n        zk.create(LOCK + '/lock-', mode=EPHEMERAL_SEQUENTIAL)\n    state.me = retry(zk.get_ephemerals, LOCK).paths[0]\n"
        - "if zk.exists(ahead, watch=on_event).stat:"
        - "woken = latch()\n        seen = zk.exists(ahead, watch=lambda event: woken.open())\n        if not seen.err and seen.stat:"
        - "signal.wait()"
        - "woken.wait()"
        - "def line_up"
        - "def retry(call, path, **options):\n    while True:\n        result = call(path, **options)\n        if result.err != 'ConnectionLoss':\n            return result\n\ndef line_up"
  fails:
    no second list: {replace: ["woken.wait()", "woken.wait()\n            break"]}
    a second node after a lost reply: {replace: ["if mine.paths:", "if False:"]}
    no retry of the delete: {replace: ["retry(zk.delete, me)", "zk.delete(me)"]}
    a race for the parent: {replace: ["retry(zk.create, LOCK)", "retry(zk.create, LOCK).path"]}
