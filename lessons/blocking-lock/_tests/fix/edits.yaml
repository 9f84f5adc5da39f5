java:
  optional:
    - woken.await();  # without it the lock polls
  holds:
    polling: {replace: [woken.await();, Thread.sleep(50);, "event -> woken.countDown()", "false"]}
    the monitor held round the check:
      from: taught
      replace:
        - public void lock()
        - public synchronized void lock()
        - "zk.create(LOCK, null,\n                Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);"
        - "try { zk.create(LOCK, null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT); } catch (KeeperException.NodeExistsException e) {}"
    a semaphore:
      replace: ["CountDownLatch woken = new CountDownLatch(1);", "Semaphore woken = new Semaphore(0);", woken.countDown(), woken.release(), woken.await(), woken.acquire()]
  fails:
    only the parent mended:
      from: taught
      check: progress
      replace:
        - "zk.create(LOCK, null,\n                Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);"
        - "try { zk.create(LOCK, null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT); } catch (KeeperException.NodeExistsException e) {}"
    only the notify mended: {from: taught, check: no-error, replace: [public void lock(), public synchronized void lock()]}
    without the log line:
      from: taught
      check: progress
      replace:
        - zk.getAllChildrenNumber(LOCK)
        - "0"
        - "zk.create(LOCK, null,\n                Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);"
        - "try { zk.create(LOCK, null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT); } catch (KeeperException.NodeExistsException e) {}"
    no second list: {check: exclusive, replace: [woken.await();, woken.await(); return;]}
    no waiting: {check: exclusive, replace: ["place == 0", "place >= 0"]}
    a persistent node: {replace: [EPHEMERAL_SEQUENTIAL, PERSISTENT_SEQUENTIAL]}
starlark:
  optional: [woken.wait()]
  fails:
    no second list: {replace: ["woken.wait()", "woken.wait()\n            return"]}
    a race for the parent: {replace: ["zk.create(LOCK)", "zk.create(LOCK).path"]}
