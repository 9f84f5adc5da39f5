java:
  holds:
    just passing this: {from: recursive, replace: ["change -> onChange()", this]}
    a watcher in a field:
      from: recursive
      replace: ["change -> onChange()", changes, "private ZooKeeper zk;", "private ZooKeeper zk; private final Watcher changes = event -> onChange();"]
    adding the watch once:
      from: recursive
      replace: [zk.addWatch, if (!watching) zk.addWatch, "RECURSIVE);", "RECURSIVE); watching = true;", "private ZooKeeper zk;", "private ZooKeeper zk; boolean watching;"]
    removing the old watcher:
      from: recursive
      replace:
        - zk.addWatch
        - try { zk.removeAllWatches(REGISTRY, WatcherType.Any, true); } catch (KeeperException.NoWatcherException first) { } zk.addWatch
  fails:
    a method reference each time: {from: recursive, replace: ["change -> onChange()", "this::process"], check: one-watcher}
    no reload after a reconnect:
      replace: [reload();, "if (!loaded || event.getType() != EventType.None) reload(); loaded = true;", "private ZooKeeper zk;", "private ZooKeeper zk; boolean loaded;"]
    a flag set before the watch is:
      from: recursive
      replace: [zk.addWatch, "if (!watching) { watching = true; zk.addWatch", "RECURSIVE);", "RECURSIVE); }", "private ZooKeeper zk;", "private ZooKeeper zk; boolean watching;"]
    no watch: {replace: ["event.getType() == EventType.None", "event == null"]}
starlark:
  holds:
    just passing on_event: {from: recursive, replace: ["lambda event: reload(zk)", on_event]}
