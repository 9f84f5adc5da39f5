starlark:
  fails:
    a persistent lock: {replace: [", mode=EPHEMERAL", ""]}
    one try: {replace: ["while zk.create", "if zk.create"]}
    the minute for the month: {replace: ["yyyy-MM-dd", "yyyy-mm-dd"]}
    one process: {replace: ["process=\"B\"", "process=\"A\""]}
    ids made up: {replace: ["count + 1)\n\n", "hash(unique_id()) % 1000 + 10)\n\n"]}
