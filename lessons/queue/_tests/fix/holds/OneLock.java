public class JobQueue {
    private final ZooKeeper zk;

    public JobQueue(ZooKeeper zk) { this.zk = zk; }

    public void consume(Consumer<String> work) throws Exception {
        while (true) {
            CountDownLatch added = new CountDownLatch(1);
            if (zk.getChildren("/jobs", event -> added.countDown()).isEmpty()) {
                added.await();
                continue;
            }
            lock();
            List<String> names = zk.getChildren("/jobs", false);
            if (!names.isEmpty()) {
                String path = "/jobs/" + Collections.min(names);
                work.accept(new String(zk.getData(path, false, null)));
                zk.delete(path, -1);
            }
            zk.delete("/lock", -1);
        }
    }

    private void lock() throws Exception {
        while (true) {
            try {
                zk.create("/lock", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
                return;
            } catch (KeeperException.NodeExistsException e) {
                CountDownLatch gone = new CountDownLatch(1);
                if (zk.exists("/lock", event -> gone.countDown()) != null) gone.await();
            }
        }
    }
}
