starlark:
  fails:
    no new session: {replace: ["connect(on_event)", "pass"]}
    a plain watch: {replace: ["PERSISTENT_RECURSIVE", "PERSISTENT"]}
    a provider that never moves: {replace: ["zk.set_data(me.path, host + \":9999\")", "pass"]}
