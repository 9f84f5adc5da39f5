java:
  holds:
    the node's czxid: {from: taught, replace: [write(report), "write(report, zk.exists(lockNode, false).getCzxid())"]}
    the number after the dash: {from: taught, replace: [write(report), 'write(report, Integer.parseInt(lockNode.split("-")[1]))']}
    a look at the lock as well as a token:
      from: taught
      replace:
        - database.write(report);
        - |
          Stat stat = zk.exists(lockNode, false);
          if (stat == null || !database.write(report, stat.getMzxid())) System.out.println("too late");
    a counter in ZooKeeper: {from: taught, replace: [write(report), 'write(report, zk.setData("/locks", null, -1).getVersion())']}
  fails:
    never writing: {from: taught, replace: [database.write(report);, ""], check: written}
    closing the session in place of writing: {from: taught, replace: [database.write(report);, zk.close();], check: written}
    one token for all: {from: taught, replace: [write(report), "write(report, 1)"], check: newest}
    the clock: {from: taught, replace: [write(report), "write(report, System.currentTimeMillis())"]}
    the fine clock: {from: taught, replace: [write(report), "write(report, System.nanoTime())"]}
    the client's name: {from: taught, replace: [write(report), "write(report, report.charAt(0))"]}
    the session's id: {from: taught, replace: [write(report), "write(report, zk.getSessionId())"]}
    the node's version: {from: taught, replace: [write(report), "write(report, zk.exists(lockNode, false).getVersion())"]}
    a look at the lock in place of a token:
      from: taught
      replace: [database.write, "if (zk.exists(lockNode, false) != null) database.write"]
      check: newest
    a look at the connection: {from: taught, replace: [database.write, "if (zk.getState().isConnected()) database.write"]}
    writing anyway when refused: {replace: ['System.out.println(', 'database.write(report); System.out.println('], check: newest}
    another text: {replace: ["write(report,", 'write("report",'], check: written}
starlark:
  holds:
    following the hints:
      from: taught
      replace:
        - "zk.name)"
        - "zk.name, token=state.ticket)"
  fails:
    one token for all: {replace: ["token=state.ticket", "token=1"]}
    a look at the lock in place of a token: {replace: ["saved = store.set(\"report\", zk.name,\n        token=state.ticket)", "if retry(zk.get_data, me).err:\n        return\n    saved = store.set(\"report\", zk.name)"]}
    no retry of the list: {replace: ["retry(zk.get_children, \"/locks\")", "zk.get_children(\"/locks\")"]}
    saying that it has saved: {from: taught, replace: ['saved = store.set("report", zk.name)', pass, 'saved.err or "OK"', '"OK"'], check: written}
    a later ticket after an expiry:
      from: taught
      replace: ['state.saved = saved.err or "OK"', "if zk.exists(me).err:\n        state.ticket = 99\n    state.saved = 'OK'"]
    a ticket by name: {replace: ["state.ticket = int(me[-10:])", "state.ticket = ord(zk.name)", "token=state.ticket", "token=int(me[-10:])"]}
