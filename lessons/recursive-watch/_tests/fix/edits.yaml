starlark:
  fails:
    no new session: {replace: ["connect(on_event)", "pass"]}
    no load after a reconnect: {replace: ["== SYNC_CONNECTED:", "== SYNC_CONNECTED and not state.copy:"]}
    no removal: {replace: ["state.copy.pop(path, None)", "pass"]}
    a writer that closes early: {replace: ["retry(zk.delete, \"/w/a\")", "zk.close()"]}
