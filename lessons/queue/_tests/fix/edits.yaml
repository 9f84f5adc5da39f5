java:
  holds:
    polling: {replace: [changed.await();, Thread.sleep(100);, "event -> changed.countDown()", "false"]}
    only the oldest of each list: {replace: ["work);\n            }", "work); break; }", changed.await();, "if (names.isEmpty()) changed.await();"]}
    a versioned write decides:
      from: taught
      replace:
        - "byte[] job = zk.getData(path, false, null);"
        - "byte[] job = zk.getData(path, false, null); try { zk.setData(path, job, 0); } catch (KeeperException.BadVersionException e) { return; }"
    a claim:
      from: taught
      replace:
        - "byte[] job ="
        - |
          try {
              zk.create(path.replace("/jobs", "/claims"), null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
          } catch (KeeperException.NodeExistsException e) { return; }
          byte[] job =
  fails:
    no work: {check: all-done, replace: ["work.accept(new String(job, UTF_8));", ""]}
    an invented job: {replace: ["new String(job, UTF_8)", 'path.endsWith("0") ? "mail-1" : "mail-2"']}
    one more look: {check: once, from: taught, replace: [work.accept, "if (zk.exists(path, false) != null) work.accept"]}
    working although the delete failed:
      check: once
      replace: ["zk.delete(path, -1);", "try { zk.delete(path, -1); } catch (KeeperException.NoNodeException e) { }"]
    a local lock: {check: once, from: taught, replace: [private void take, private synchronized void take]}
    only client A works: {check: all-done, from: taught, replace: [while (true), 'while (Playground.name().equals("A"))']}
    not sorted: {check: in-order, replace: ["Collections.sort(names);", ""]}
    newest first: {check: in-order, replace: ["Collections.sort(names);", "names.sort(Comparator.reverseOrder());"]}
    stopping at an empty queue: {check: all-done, replace: [changed.await();, "if (names.isEmpty()) return;"]}
    never deleting:
      check: empty
      replace: ["zk.delete(path, -1);", "try { zk.setData(path, job, 0); } catch (KeeperException.BadVersionException e) { return; }"]
    a claim after the read:
      check: once
      from: taught
      replace:
        - work.accept
        - 'try { zk.create("/claims/c", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL); } catch (KeeperException.NodeExistsException e) { return; } work.accept'
        - "zk.delete(path, -1);"
        - 'zk.delete("/claims/c", -1); zk.delete(path, -1);'
