java:
  optional: [return; // An earlier call, changed.await()]
  holds:
    a new watcher each round and no wait: {replace: [changed.await();, ""]}
    polling:
      from: taught
      replace: ["try {", "while (true) try {", "EPHEMERAL);", "EPHEMERAL); return;", 'System.out.println("already registered");', Thread.sleep(500);]
    waiting without a look at the owner:
      from: taught
      replace:
        - System.out.println("already registered");
        - |
          CountDownLatch gone = new CountDownLatch(1);
          if (zk.exists(path, event -> gone.countDown()) != null) gone.await();
          register(path);
    registering from the watcher:
      from: taught
      replace:
        - System.out.println("already registered");
        - |
          Stat old = zk.exists(path, event -> {
              try {
                  if (event.getType() == Watcher.Event.EventType.NodeDeleted) register(path);
              } catch (Exception failure) {
                  throw new IllegalStateException(failure);
              }
          });
          if (old == null) register(path);
    a wait with a time limit: {replace: [changed.await(), "changed.await(1, TimeUnit.SECONDS)"]}
    polling with exists:
      from: taught
      replace: ["try {", "while (true) try { while (zk.exists(path, false) != null) Thread.sleep(1000);", "EPHEMERAL);", "EPHEMERAL); return;"]
  fails:
    never registering: {replace: ["!tryCreate(path)", "path == null"], check: listed}
    deleting the node that is there:
      from: taught
      replace:
        - System.out.println("already registered");
        - "try { zk.delete(path, -1); } catch (KeeperException.NoNodeException gone) { } register(path);"
      check: patient
    a persistent node: {from: taught, replace: [CreateMode.EPHEMERAL, CreateMode.PERSISTENT], check: honest}
    one more try after a sleep: {from: taught, replace: ["try {", "for (int i = 0; i < 2; i++) try { Thread.sleep(15_000 * i);"], check: listed}
    waiting without creating: {replace: ["while (!tryCreate(path))", "if (!tryCreate(path))", "continue;", "return;"], check: listed}
    waiting for a node that has gone: {replace: ["continue;", "changed.await(); continue;"], check: progress}
    writing to the old node: {from: taught, replace: ['System.out.println("already registered");', "zk.setData(path, null, -1);"]}
    another name: {from: taught, replace: [CreateMode.EPHEMERAL, CreateMode.EPHEMERAL_SEQUENTIAL], check: listed}
starlark:
  optional: [return, gone.wait()]  # without the wait it polls, which is wasteful but right
  holds:
    polling: {from: taught, replace: ["made = zk.create(ME, mode=EPHEMERAL)", "made = zk.create(ME, mode=EPHEMERAL)\n    while made.err:\n        sleep(500)\n        made = zk.create(ME, mode=EPHEMERAL)"]}
  fails:
    deleting the node that is there: {from: taught, replace: ['log("already registered")', "zk.delete(ME)\n        provider(zk)"], check: patient}
    a persistent node: {from: taught, replace: [EPHEMERAL, PERSISTENT], check: honest}
