public class QueueLock {
    private final ZooKeeper zk;
    private final CountDownLatch first = new CountDownLatch(1);
    private String me;

    public QueueLock(ZooKeeper zk) { this.zk = zk; }

    public void runLocked(Runnable work) throws Exception {
        me = zk.create("/locks02/n-", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL).substring(9);
        look();
        first.await();
        work.run();
        zk.delete("/locks02/" + me, -1);
    }

    private void look() {
        try {
            String ahead = new TreeSet<>(zk.getChildren("/locks02", false)).lower(me);
            if (ahead == null) first.countDown();
            else if (zk.exists("/locks02/" + ahead, event -> look()) == null) look();
        } catch (KeeperException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
