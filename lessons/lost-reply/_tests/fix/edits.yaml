java:
  optional:
    - return;  # in unlock, a second delete would only give NoNode
  holds:
    the session id in the name: {replace: [UUID.randomUUID(), "session()", "private String me;", "private String me; private long session() throws KeeperException, InterruptedException { lineUp(); return zk.getSessionId(); }"]}
    the client's name: {replace: [UUID.randomUUID(), Playground.name()]}
    asking for the ephemerals:
      from: taught
      replace: ["return zk.create(", "List<String> mine = zk.getEphemerals(\"/locks\"); if (!mine.isEmpty()) return mine.get(0);\n return zk.create("]
    asking for each owner:
      from: taught
      replace:
        - return zk.create(
        - "for (String path : lineUp()) { Stat stat = zk.exists(path, false); if (stat != null && stat.getEphemeralOwner() == zk.getSessionId()) return path; }\n return zk.create("
    deleting its own stray node:
      from: taught
      replace: ["return zk.create(", "for (String path : zk.getEphemerals(\"/locks\")) zk.delete(path, -1);\n return zk.create("]
  fails:
    the same id for all: {replace: [UUID.randomUUID(), "\"mine\""]}
    a new id for each try: {check: progress, replace: ["zk.create(prefix,", "zk.create(\"/locks/\" + UUID.randomUUID() + \"-\","]}
    giving up: {check: no-error, replace: ["// The node may have been created all the same.", "if (true) throw e;"]}
    looking only once:
      replace: ["private String me;", "private String me; private int losses;", "for (String path : lineUp())", "if (losses++ == 0) for (String path : lineUp())"]
    taking the last node: {replace: ["path.startsWith(prefix)", "path.equals(Collections.max(lineUp()))"]}
    deleting every node: {replace: ["if (path.startsWith(prefix)) {", "zk.delete(path, -1); if (false) {"]}
    a persistent node: {replace: [EPHEMERAL_SEQUENTIAL, PERSISTENT_SEQUENTIAL]}
starlark:
  holds:
    without sync: {replace: ["zk.sync(\"/locks\").err == LOST", "False"]}
  fails:
    the same id for all: {replace: [unique_id(), "\"mine\""]}
