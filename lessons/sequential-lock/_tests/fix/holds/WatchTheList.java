public class QueueLock {
    private final ZooKeeper zk;

    public QueueLock(ZooKeeper zk) { this.zk = zk; }

    public void runLocked(Runnable work) throws Exception {
        String path = zk.create("/locks02/n-", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        while (true) {
            CountDownLatch changed = new CountDownLatch(1);
            if (path.endsWith(Collections.min(zk.getChildren("/locks02", event -> changed.countDown())))) break;
            changed.await();
        }
        work.run();
        zk.delete(path, -1);
    }
}
