java:
  holds:
    a check inside multi:
      replace:
        - zk.setData(PATH, next, stat.getVersion());
        - zk.multi(List.of(Op.check(PATH, stat.getVersion()), Op.setData(PATH, next, -1)));
    the version before the data:
      replace: [new Stat(), "zk.exists(PATH, false)", "false, stat)", "false, null)"]
    starting again by a call:
      from: taught
      replace:
        - "byte[] data = zk.getData(PATH, false, null);"
        - "Stat stat = new Stat(); byte[] data = zk.getData(PATH, false, stat);"
        - "Stat stat = zk.exists(PATH, false);"
        - ""
        - System.out.println("Someone else wrote first.");
        - addOne();
    a lock:
      from: taught
      replace:
        - "byte[] data ="
        - |
          while (true) {
              try {
                  zk.create("/lock", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
                  break;
              } catch (KeeperException.NodeExistsException e) {
                  Thread.sleep(10);
              }
          }
          byte[] data =
        - stat.getVersion());
        - stat.getVersion()); zk.delete("/lock", -1);
  fails:
    nothing: {replace: ["while (true) {", "while (zk == null) {"], check: all-counted}
    ten tries: {replace: ["while (true) {", "for (int tries = 0; tries < 10; tries++) {"], check: all-counted}
    any version: {replace: [stat.getVersion(), "-1"], check: all-counted}
    no retry: {replace: ["// Someone else wrote first, so read again.", "return;"], check: all-counted}
    a retry with the late version:
      from: taught
      replace: ['System.out.println("Someone else wrote first.");', addOne();]
      check: all-counted
    one retry with any version:
      replace:
        - // Someone else wrote first, so read again.
        - |
          int again = Integer.parseInt(new String(zk.getData(PATH, false, null), UTF_8));
          zk.setData(PATH, String.valueOf(again + 1).getBytes(UTF_8), -1);
          return;
      check: all-counted
    the total written outright: {replace: [count + 1, "12"], check: all-counted}
    synchronized: {from: taught, replace: [public void addOne, public synchronized void addOne], check: all-counted}
starlark:
  fails:
    ten tries: {replace: ["while True:", "for _ in range(10):"], check: all-counted}
    no retry: {replace: ['put.err != "BadVersion"', "True"], check: all-counted}
    one retry with any version:
      replace:
        - "        if put.err != \"BadVersion\":\n            break\n"
        - "        if put.err:\n            zk.set_data(\"/count\", str(int(zk.get_data(\"/count\").data) + 1))\n        break\n"
      check: all-counted
