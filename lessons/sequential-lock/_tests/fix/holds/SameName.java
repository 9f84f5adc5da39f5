public class QueueLock {
    private final ZooKeeper zk;

    public QueueLock(ZooKeeper zk) { this.zk = zk; }

    public void runLocked(Runnable work) throws Exception {
        while (true) {
            try {
                zk.create("/locks02/lock", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
                break;
            } catch (KeeperException.NodeExistsException e) {
                CountDownLatch gone = new CountDownLatch(1);
                if (zk.exists("/locks02/lock", event -> gone.countDown()) != null) gone.await();
            }
        }
        work.run();
        zk.delete("/locks02/lock", -1);
    }
}
