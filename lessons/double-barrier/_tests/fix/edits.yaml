java:
  optional: [changed.await();]  # without it a worker polls
  holds:
    polling: {replace: [changed.await();, Thread.sleep(100);, "event -> changed.countDown()", "false"]}
    counting creates with cversion:
      from: taught
      replace: ["if (here.size() >= size)", "if (zk.exists(WORKERS, false).getCversion() >= size)"]
    a timed wait: {replace: [changed.await();, "changed.await(1, TimeUnit.SECONDS);"]}
    watching the list and the ready node:
      from: taught
      replace:
        - "if (here.size() >= size) {"
        - |
          if (zk.exists("/job/ready", event -> changed.countDown()) != null) return;
          if (here.size() >= size) {
              try { zk.create("/job/ready", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT); } catch (KeeperException.NodeExistsException e) { }
  fails:
    only two get through: {check: progress, replace: [">= size", "== size && size == 2"]}
    no wait in enter: {check: start-together, replace: ["awaitReady();", ""]}
    no wait in leave: {check: finish-together, replace: [here.isEmpty(), "true"]}
    a sleep before leaving: {check: everyone-finishes, from: taught, replace: [zk.delete, "Thread.sleep(5000); zk.delete"]}
    a sleep for a wait: {check: start-together, replace: ["awaitReady();", "Thread.sleep(5000);"]}
    one too few: {check: start-together, replace: [">= size", ">= size - 1"]}
    always two: {check: start-together, replace: [">= size", ">= 2"]}
    ready counted as a worker: {check: everyone-finishes, replace: ['"/job/ready"', '"/job/workers/ready"']}
    ready deleted too soon:
      check: everyone-finishes
      replace: ["zk.delete(me, -1);", "zk.delete(me, -1); try { zk.delete(READY, -1); } catch (KeeperException.NoNodeException e) { }"]
    NodeExists not expected: {check: no-error, replace: ["// Another worker has counted everyone too.", "throw e;"]}
    any event lets a worker in: {from: taught, replace: ["if (here.size() >= size) {", "if (here.size() < size) changed.await(); if (true) {"]}
    any event lets a worker out: {check: no-error, replace: ["if (here.isEmpty()) {", "if (!here.isEmpty()) changed.await(); if (true) {"]}
