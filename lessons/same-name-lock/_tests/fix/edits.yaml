java:
  optional:
    - gone.await();  # without it the lock polls
  holds:
    polling: {replace: [gone.await();, Thread.sleep(50);, "event -> gone.countDown()", "false"]}
    a wait with a timeout: {replace: [gone.await();, "gone.await(1, TimeUnit.SECONDS);"]}
    watching the list: {replace: ["zk.exists(LOCK, event -> gone.countDown()) != null", "!zk.getChildren(\"/locks\", event -> gone.countDown()).isEmpty()"]}
    wrapping the exception: {replace: ["} finally {", "} catch (RuntimeException e) { throw new Exception(e); } finally {"]}
    checking the owner: {from: own-node, replace: [isMine, isOurs]}
  fails:
    no work: {check: truthful, replace: [work.run();, ""]}
    no lock: {check: exclusive, replace: ["        acquire();", "", "zk.delete(LOCK, -1);", ""]}
    no finally: {replace: ["} finally {", "} finally {} {"]}
    a swallowed exception: {check: truthful, replace: ["} finally {", "} catch (RuntimeException e) {} finally {"]}
    a persistent node: {check: progress, replace: [CreateMode.EPHEMERAL, CreateMode.PERSISTENT]}
    waiting at a free lock: {check: progress, replace: ["!= null", "!= null || true"]}
    no second create: {replace: [gone.await();, gone.await(); return;]}
    only one more create:
      replace: [gone.await();, "gone.await(); zk.create(LOCK, null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL); return;"]
    giving up after one wait:
      replace:
        - "        acquire();"
        - "try { acquire(); } catch (ArithmeticException e) { return; }"
        - "private final ZooKeeper zk;"
        - "private final ZooKeeper zk; private int waits;"
        - gone.await();
        - "if (waits++ > 0) throw new ArithmeticException(); gone.await();"
    deleting the holder's node: {replace: [gone.await();, "if (!gone.await(5, TimeUnit.SECONDS)) zk.delete(LOCK, -1);"]}
    closing the handle: {check: served, replace: ["zk.delete(LOCK, -1);", zk.close();]}
starlark:
  optional: [gone.wait()]
  holds:
    polling: {replace: [gone.wait(), sleep(50), ", watch=gone.open", ""]}
  fails:
    no finally: {replace: ["zk.delete(LOCK)  #", "outcome == \"ok\" and zk.delete(LOCK)  #"]}
    waiting at a free lock: {replace: [".stat:", ".stat or True:"]}
    no second create: {replace: ["gone.wait()", "return gone.wait()"]}
