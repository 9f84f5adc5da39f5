public class Tracker {
    private final ZooKeeper zk;
    private final Consumer<String> listener;

    public Tracker(ZooKeeper zk, Consumer<String> listener) { this.zk = zk; this.listener = listener; }

    public void start() throws Exception {
        while (true) {
            CountDownLatch changed = new CountDownLatch(1);
            try {
                if (zk.exists("/c", event -> changed.countDown()) != null) listener.accept(new String(zk.getData("/c", false, null)));
            } catch (KeeperException.NoNodeException e) {
                listener.accept("deleted");
            }
            changed.await();
        }
    }
}
