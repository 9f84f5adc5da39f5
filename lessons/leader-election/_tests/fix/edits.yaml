java:
  optional:
    - throw new IllegalStateException(me + " was deleted");  # nobody deletes another's node here
    - woken.await();  # without it the candidate polls
  holds:
    polling: {replace: [woken.await();, Thread.sleep(50);, "event -> woken.countDown()", "false"]}
    watching the leader: {replace: ["queue.get(place - 1)", "queue.get(0)"]}
    a field for the node:
      from: taught
      replace: ["private final ZooKeeper zk;", "private final ZooKeeper zk; private String path;", "String path = zk", "if (path == null) path = zk"]
  fails:
    always leading: {replace: ["place == 0", "place >= 0"]}
    client A leads: {check: has-leader, replace: ["place == 0", "Playground.name().equals(\"A\")", "queue.get(place - 1)", "me"]}
    a persistent node: {check: has-leader, replace: [EPHEMERAL_SEQUENTIAL, PERSISTENT_SEQUENTIAL]}
    leading on any event: {check: exclusive, replace: [woken.await();, woken.await(); return;]}
    surviving only one crash:
      replace:
        - "private final ZooKeeper zk;"
        - "private final ZooKeeper zk; private int waits;"
        - woken.await();
        - "if (waits++ > 0) Thread.sleep(Long.MAX_VALUE); woken.await();"
    never looking again: {check: has-leader, replace: [woken.await();, Thread.sleep(Long.MAX_VALUE);]}
    giving the node up: {check: one-leader, replace: ["if (place == 0) {", "if (place == 0) { zk.delete(path, -1);"]}
    closing the handle: {replace: ["if (place == 0) {", "if (place == 0) { zk.close();"]}
    joining again at the back: {from: taught, check: no-churn, replace: ["woken.await();\n            }", "woken.await();\n            }\n zk.delete(path, -1);"]}
starlark:
  optional: [woken.wait()]
  holds:
    all in the watcher: {from: step-down, replace: ["timeout=5000", "timeout=6000"]}
  fails:
    everyone leads: {replace: ["place == 0", "place >= 0"]}
    leading on any event: {replace: ["woken.wait()", "woken.wait()\n            state.leader = True\n            return"]}
