java:
  optional: [Thread.currentThread().interrupt(), throw new IllegalStateException]
  holds:
    closing the old handle first: {replace: ["connect();", "zk.close(); connect();"]}
    a new Discovery: {replace: ["connect();", "new Discovery().connect();"]}
  fails:
    only reloading: {from: same-watcher, replace: [== KeeperState.SyncConnected, "!= KeeperState.Disconnected"], check: complete}
    clearing the list: {from: same-watcher, replace: ["if (event.getState()", "if (event.getState() == KeeperState.Expired) Consumer.use(List.of()); if (event.getState()"], check: complete}
    a new handle without a watcher: {replace: ["connect();", "zk = new ZooKeeper(Playground.hosts(), 30_000, null);"], check: complete}
    a watch only in the first session:
      replace: ["event.getType() == EventType.None", "!watching", "RECURSIVE);", "RECURSIVE); watching = true;", "private ZooKeeper zk;", "private ZooKeeper zk; boolean watching;"]
    no reload after a reconnect:
      replace:
        - reload();
        - "if (!loaded || event.getType() != EventType.None) reload(); loaded = true;"
        - connect();
        - loaded = false; connect();
        - private ZooKeeper zk;
        - private ZooKeeper zk; boolean loaded;
starlark:
  fails:
    a plain watch: {replace: [PERSISTENT_RECURSIVE, PERSISTENT]}
