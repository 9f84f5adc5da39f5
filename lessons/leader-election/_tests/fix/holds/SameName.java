public class Election {
    private final ZooKeeper zk;

    public Election(ZooKeeper zk) { this.zk = zk; }

    public void awaitLeadership() throws Exception {
        while (true) {
            try {
                zk.create("/leader", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
                return;
            } catch (KeeperException.NodeExistsException e) {
                CountDownLatch gone = new CountDownLatch(1);
                if (zk.exists("/leader", event -> gone.countDown()) != null) gone.await();
            }
        }
    }
}
