public class IdGenerator {
    private final ZooKeeper zk;

    public IdGenerator(ZooKeeper zk) { this.zk = zk; }

    public long nextId() throws Exception {
        while (true) {
            try {
                zk.create("/ids/lock", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
                break;
            } catch (KeeperException.NodeExistsException e) {
                CountDownLatch gone = new CountDownLatch(1);
                if (zk.exists("/ids/lock", event -> gone.countDown()) != null) gone.await();
            }
        }
        try {
            long id = Database.readCounter() + 1;
            Database.writeCounter(id);
            return id;
        } finally {
            zk.delete("/ids/lock", -1);
        }
    }
}
