java:
  optional: [changed.await();]  # without it the reader polls
  holds:
    mzxid of the ready node: {replace: [getCzxid, getMzxid]}
    equal Stats: {replace: ["after.getCzxid() == before.getCzxid()", after.equals(before)]}
    polling: {replace: [changed.await();, Thread.sleep(100);, "event -> changed.countDown()", "false"]}
    both written before the ready node:
      replace:
        - "return host + "
        - 'if (zk.exists("/db/port", false).getMzxid() < before.getCzxid()) return host + '
        - "after.getCzxid() == before.getCzxid()"
        - 'zk.exists("/db/host", false).getMzxid() < before.getCzxid()'
    the parent's child version:
      from: twice
      replace:
        - "            awaitReady();"
        - 'int changes = zk.exists("/db", false).getCversion(); awaitReady();'
        - "zk.exists(READY, false) != null"
        - 'zk.exists("/db", false).getCversion() == changes'
  fails:
    no answer: {check: answered, replace: ['host + ":" + port', "null"]}
    a constant: {check: matching, replace: ['host + ":" + port', '"west:2002"']}
    a port guessed from the host: {check: matching, replace: ['host + ":" + port', 'host.equals("east") ? "east:1001" : "west:2002"']}
    comparing versions: {check: matching, replace: [getCzxid, getVersion]}
    comparing references: {check: answered, replace: ["after.getCzxid() == before.getCzxid()", after == before]}
    no null check: {check: no-error, replace: ["after != null\n                    && ", ""]}
    a missing node passes: {check: matching, replace: ["after != null\n                    && ", "after == null || "]}
    reading the host twice:
      check: matching
      from: twice
      replace: ["zk.exists(READY, false) != null", 'zk.exists(READY, false) != null && host.equals(get("/db/host"))']
    a flag that a watcher sets:
      check: matching
      from: twice
      replace:
        - "            awaitReady();"
        - "awaitReady(); AtomicBoolean changed = new AtomicBoolean(); if (zk.exists(READY, event -> changed.set(true)) == null) continue;"
        - "zk.exists(READY, false) != null"
        - "!changed.get()"
    a sleep first: {check: matching, from: twice, replace: ["            awaitReady();", "Thread.sleep(5000); awaitReady();"]}
    waiting for a change: {check: answered, replace: ["after != null", 'after != null && zk.exists("/db/port", false).getVersion() > 0']}
