starlark:
  fails:
    no new session: {replace: ["connect(on_event)", "pass"]}
    a node for each connection: {replace: [" and not mine.paths", ""]}
    a persistent node: {replace: ["EPHEMERAL_SEQUENTIAL", "PERSISTENT_SEQUENTIAL"]}
