java:
  optional:
    - throw new IllegalStateException(me + " was deleted");  # nobody deletes another's node here
  holds:
    polling: {replace: [woken.await();, Thread.sleep(50);, "zk.exists(ahead, wake)", "zk.exists(ahead, false)"]}
    a pause before each retry: {replace: ["// The library reconnects by itself.", Thread.sleep(100);]}
    leaving the queue and joining again: {replace: ["return mine.get(0);", "me = mine.get(0); unlock();"]}
  fails:
    a blind second create: {check: progress, replace: ["!mine.isEmpty()", "false"]}
    no retry of the list: {replace: ["retry(() -> zk.getChildren(LOCK, false))", "zk.getChildren(LOCK, false)"]}
    ignoring a lost delete: {replace: ["zk.delete(me, -1);", "try { zk.delete(me, -1); } catch (ConnectionLossException e) {}"]}
    going in on ConnectionLoss: {replace: ["// The library reconnects by itself.", "return null;"]}
    giving up cleanly:
      replace: ["retry(() -> zk.getChildren(LOCK, false));", "null; try { queue = zk.getChildren(LOCK, false); } catch (ConnectionLossException e) { unlock(); throw e; }"]
      check: served
starlark:
  optional:
    - woken.wait()
    - return made.path  # get_ephemerals finds the node too
  fails:
    a second node after a lost reply: {replace: ["if mine.paths:", "if False:"]}
    no retry of the delete: {replace: ["retry(zk.delete, me)", "zk.delete(me)"]}
