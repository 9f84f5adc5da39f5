java:
  holds:
    only the order changed: {from: taught, replace: ["                reload();", "", "PERSISTENT);", "PERSISTENT); reload();"]}
    loading before and after: {from: taught, replace: ["                reload();", "onChange();", "PERSISTENT);", "PERSISTENT); reload();"]}
    a one-time watch on the list:
      from: taught
      replace: ["zk.addWatch(REGISTRY, change -> onChange(),\n                    AddWatchMode.PERSISTENT);", "", "REGISTRY, false", "REGISTRY, true"]
    the whole solution at once: {from: corrected}
  fails:
    only skipping a child that has gone: {from: taught, replace: ["                reload();", "onChange();"], check: complete}
    a second load that the first can prevent: {from: taught, replace: ["PERSISTENT);", "PERSISTENT); reload();"], check: complete}
    a watch and no first load: {from: taught, replace: ["                reload();", ""], check: complete}
    a sleep before the load: {from: taught, replace: ["                reload();", "Thread.sleep(5000); reload();"], check: complete}
    inventing the list: {replace: [use(found), 'use(List.of("host-a:8888", "host-b:9999"))'], check: complete}
    never forgetting a provider:
      replace: ["List<String> found = new ArrayList<>();", "", "private ZooKeeper zk;", "private ZooKeeper zk; Set<String> found = new TreeSet<>();", use(found), use(new ArrayList<>(found))]
      check: complete
    emptying the registry: {replace: ['found.add(new String(zk.getData(path, false, null), UTF_8));', "zk.delete(path, -1);"]}
starlark:
  optional: [continue, return]
  fails:
    a watch and no first load: {replace: ["PERSISTENT)\n        reload(zk)", "PERSISTENT)"], check: complete}
