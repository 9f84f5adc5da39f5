java:
  optional:
    - throw new IllegalStateException(me + " was deleted");  # nobody deletes another's node here
    - woken.await();  # without it the lock polls
  holds:
    polling:
      replace: [woken.await();, Thread.sleep(50);, "event -> woken.countDown(), null", "false, null"]
    exists on the node ahead:
      replace: ["zk.getData(LOCK", "if (zk.exists(LOCK", "woken.countDown(), null);", "woken.countDown()) != null)"]
  fails:
    no sorting: {replace: ["Collections.sort(queue);", ""]}
    the work twice: {check: served, replace: [work.run();, work.run(); work.run();]}
    releasing before the work: {check: exclusive, replace: [work.run();, "", "zk.delete(path, -1);", "zk.delete(path, -1); work.run();"]}
    closing the handle: {check: served, replace: ["zk.delete(path, -1);", zk.close();]}
    answering before the work:
      check: in-time
      replace:
        - "public void runLocked(Runnable work) throws Exception {"
        - "public void runLocked(Runnable work) { new Thread(() -> { try { run(work); } catch (Exception e) {} }).start(); }\n private void run(Runnable work) throws Exception {"
    no second list: {check: exclusive, replace: [woken.await();, woken.await(); return;]}
    a persistent node: {check: progress, replace: [EPHEMERAL_SEQUENTIAL, PERSISTENT_SEQUENTIAL]}
    giving up on NoNode: {replace: ["// The node ahead has already gone: look again.", throw e;]}
starlark:
  optional: [woken.wait()]
  holds:
    another name for the section: {replace: ['"order id"', '"lock"']}
    polling: {replace: [woken.wait(), sleep(50), "watch=lambda event: woken.open()", ""]}
  fails:
    no second list: {check: exclusive, replace: [woken.wait(), "woken.wait()\n            break"]}
