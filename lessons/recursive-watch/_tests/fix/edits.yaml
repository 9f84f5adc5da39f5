java:
  optional: [return;]  # a copy may hold /w itself too
  holds:
    loading everything after each event: {replace: ["fetch(event.getPath());", "copy.clear(); load();"]}
    removing on NodeDeleted:
      replace: ["fetch(event.getPath());", "if (event.getType() == EventType.NodeDeleted) copy.remove(event.getPath()); else fetch(event.getPath());"]
    one-time watches:
      replace:
        - 'zk.addWatch("/w", this, AddWatchMode.PERSISTENT_RECURSIVE);'
        - ""
        - '"/w", false)'
        - '"/w", this)'
        - "path, false"
        - "path, this"
        - "fetch(event.getPath());"
        - "if (event.getType() == EventType.NodeChildrenChanged) load(); else fetch(event.getPath());"
    polling:
      replace:
        - 'zk.addWatch("/w", this, AddWatchMode.PERSISTENT_RECURSIVE);'
        - ""
        - "        load();"
        - "while (true) { copy.clear(); load(); Thread.sleep(100); }"
  fails:
    an invented copy: {from: taught, replace: ["        listChildren();\n        zk.addWatch", 'copy.put("/w/c", "c2"); if (zk == null) zk.addWatch']}
    only the right path: {from: taught, replace: ['getData("/w"', "getData(event.getPath()"]}
    listing before watching:
      replace:
        - 'zk.addWatch("/w", this, AddWatchMode.PERSISTENT_RECURSIVE);'
        - ""
        - "        load();"
        - 'load(); zk.addWatch("/w", this, AddWatchMode.PERSISTENT_RECURSIVE);'
    names without data: {check: same-data, replace: ['fetch("/w/" + name);', 'copy.put("/w/" + name, "?");']}
    a watch that is not recursive: {replace: [PERSISTENT_RECURSIVE, PERSISTENT]}
    not synchronized: {replace: [public synchronized void start, public void start]}
    deleting the children: {replace: ['fetch("/w/" + name);', 'zk.delete("/w/" + name, -1);']}
starlark:
  optional: [state.started = True]  # there is no second connection without a fault
  fails:
    no removal: {replace: ["state.copy.pop(path, None)", "pass"]}
