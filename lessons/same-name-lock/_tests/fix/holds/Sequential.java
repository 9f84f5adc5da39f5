public class NameLock {
    private final ZooKeeper zk;

    public NameLock(ZooKeeper zk) { this.zk = zk; }

    public void runLocked(Runnable work) throws Exception {
        try {
            zk.create("/locks/orders", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        } catch (KeeperException.NodeExistsException e) {
            // Another client was first.
        }
        String path = zk.create("/locks/orders/n-", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        try {
            while (true) {
                CountDownLatch changed = new CountDownLatch(1);
                if (path.endsWith(Collections.min(zk.getChildren("/locks/orders", event -> changed.countDown())))) break;
                changed.await();
            }
            work.run();
        } finally {
            zk.delete(path, -1);
        }
    }
}
