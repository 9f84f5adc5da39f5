java:
  optional:
    - zk.delete(path, -1);  # a node that stays does no harm to the ids
  holds:
    persistent nodes: {replace: [EPHEMERAL_SEQUENTIAL, PERSISTENT_SEQUENTIAL]}
    counting from 1: {replace: ["return Long", "return 1 + Long"]}
    the version of a node: {from: taught, replace: ["Database.readCounter() + 1", "zk.setData(\"/ids\", null, -1).getVersion()", "Database.writeCounter(id);", ""]}
    a zxid: {from: taught, replace: ["Database.readCounter() + 1", "zk.setData(\"/ids\", null, -1).getMzxid()", "Database.writeCounter(id);", ""]}
  fails:
    a constant: {from: taught, check: unique, replace: ["return id;", "return 1;"]}
    a random number: {from: taught, replace: ["return id;", "return new Random().nextInt(1000000);"]}
    the clock: {from: taught, replace: ["return id;", "return System.currentTimeMillis();"]}
    the name and the counter: {from: taught, check: numbered, replace: ["return id;", "return Playground.name().charAt(0) * 100 + id;"]}
    a static lock: {from: taught, check: unique, replace: ["long id =", "synchronized (IdGenerator.class) { long id =", "return id;", "return id; }"]}
    counting the children:
      check: unique
      replace: ["zk.delete(path, -1);", "", "Long.parseLong(path.substring(PREFIX.length()))", "zk.getChildren(\"/ids\", false).size()"]
starlark:
  optional: [zk.delete(path)]
  holds:
    a lock round the database:
      from: taught
      replace:
        - lock.acquire()
        - "while zk.create(\"/lock\", mode=EPHEMERAL).err:\n        gone = latch()\n        if zk.exists(\"/lock\", watch=gone.open).stat:\n            gone.wait()"
        - lock.release()
        - zk.delete("/lock")
  fails:
    one process: {from: taught, replace: ["process=\"B\"", "process=\"A\""]}
    ids made up: {replace: ["int(path[-10:])", "unique_id()"]}
    ids from the names: {replace: ["int(path[-10:])", "{\"A1\": 1, \"A2\": 2}.get(zk.name, 3)"]}
