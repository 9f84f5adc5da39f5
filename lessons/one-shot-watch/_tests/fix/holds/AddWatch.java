public class Tracker {
    private final ZooKeeper zk;
    private final Consumer<String> listener;

    public Tracker(ZooKeeper zk, Consumer<String> listener) { this.zk = zk; this.listener = listener; }

    public void start() throws Exception {
        zk.addWatch("/c", event -> read(), AddWatchMode.PERSISTENT);
        read();
    }

    private synchronized void read() {
        try {
            listener.accept(new String(zk.getData("/c", false, null)));
        } catch (KeeperException | InterruptedException e) {
            listener.accept(null);
        }
    }
}
