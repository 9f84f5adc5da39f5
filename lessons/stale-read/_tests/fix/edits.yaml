java:
  holds:
    retrying:
      from: taught
      replace:
        - "return new String(zk.getData(path, false, null), UTF_8);"
        - |
          while (zk.exists(path, false) == null) Thread.sleep(100);
          return new String(zk.getData(path, false, null), UTF_8);
    waiting with a watch:
      from: taught
      replace:
        - return new
        - |
          CountDownLatch made = new CountDownLatch(1);
          if (zk.exists(path, event -> made.countDown()) == null) made.await();
          return new
  fails:
    inventing the value:
      from: taught
      replace: [return new, 'if (zk.exists(path, false) == null) return "paid"; return new']
    one more try: {from: taught, replace: [return new, "if (zk.exists(path, false) == null) Thread.sleep(1000); return new"]}
    no answer: {from: taught, replace: [return new, "if (path != null) return null; return new"]}
starlark:
  holds:
    retrying:
      from: taught
      replace:
        - "    state.read = order.err or order.data\n"
        - "    while order.err:\n        state.read = order.err\n        order = zk.get_data(path)\n    state.read = order.data\n"
  fails:
    both on one member: {from: taught, replace: ["servers=[2]", "servers=[1]"]}
    no ensemble: {from: taught, replace: [ensemble(3), "", ", servers=[1]", "", ", servers=[2]", ""]}
    inventing the value: {from: taught, replace: [order.err or order.data, '"paid" if order.err else order.data']}
    the order there from the start: {from: taught, replace: ['node("/orders")', 'node("/orders/42", "paid")']}
