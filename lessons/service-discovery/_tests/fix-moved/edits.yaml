java:
  holds:
    a one-time watch on each child:
      from: moving
      replace: ["path, false", "path, moved", "private ZooKeeper zk;", "private ZooKeeper zk; private final Watcher moved = event -> onChange();"]
    a new lambda on each child: {from: moving, replace: ["path, false", "path, event -> onChange()"]}
  fails:
    inventing the new port: {from: moving, replace: [use(found), 'use(found.stream().map(a -> a.replace("8888", "9999")).toList())'], check: current}
    loading twice: {from: moving, replace: ["PERSISTENT);", "PERSISTENT); reload(); Thread.sleep(1000);"], check: current}
    ignoring data events:
      replace: ["change -> onChange()", "change -> { if (change.getType() != Event.EventType.NodeDataChanged) onChange(); }"]
      check: current
    moving the provider back:
      from: moving
      replace: ["String path = REGISTRY + \"/\" + name;", "String path = REGISTRY + \"/\" + name; zk.setData(path, new byte[0], -1);"]
    loading first again: {from: taught, replace: [Mode.PERSISTENT, Mode.PERSISTENT_RECURSIVE], check: complete}
