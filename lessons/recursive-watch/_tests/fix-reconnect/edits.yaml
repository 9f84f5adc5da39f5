java:
  optional:
    - throw new IllegalStateException  # a cut causes no other error
    - return;  # a copy may hold /w itself too
  holds:
    following the hints:
      from: following
      replace:
        - "10_000, null);\n        load();"
        - "10_000, this);"
        - "fetch(event.getPath());\n            }"
        - |
          fetch(event.getPath());
          } else if (event.getState() == Watcher.Event.KeeperState.SyncConnected) { copy.clear(); load();
          } else if (event.getState() == Watcher.Event.KeeperState.Expired) { start(); }
        - "(KeeperException | InterruptedException e)"
        - (Exception e)
    closing the old handle: {replace: ["                start();", "zk.close(); start();"]}
    a new map for each load:
      replace: ["Set<String> paths = new HashSet<>(copy.keySet());", "copy.clear(); List<String> paths = new ArrayList<>();"]
  fails:
    no new session: {replace: ["                start();", "", " | IOException", ""]}
    no load after a reconnect: {replace: ["KeeperState.SyncConnected)", "KeeperState.SyncConnected && copy.isEmpty())"]}
    deleted children stay: {check: same-names, replace: ["new HashSet<>(copy.keySet())", "new HashSet<>()"]}
    known children are not read again:
      check: same-data
      replace: ['paths.add("/w/" + name);', 'if (!paths.remove("/w/" + name)) paths.add("/w/" + name);']
    no watch in the new session:
      replace: ["private ZooKeeper zk;", "private ZooKeeper zk; private boolean watching;", "zk.addWatch", "if (!watching) zk.addWatch", "Set<String> paths", "watching = true; Set<String> paths"]
starlark:
  fails:
    no new session: {replace: ["connect(on_event)", "pass"]}
    no load after a reconnect: {replace: ["== SYNC_CONNECTED:", "== SYNC_CONNECTED and not state.copy:"]}
    no removal: {replace: ["state.copy.pop(path, None)", "pass"]}
