public class Tracker implements Watcher {
    private final ZooKeeper zk;
    private final Consumer<String> listener;

    public Tracker(ZooKeeper zk, Consumer<String> listener) { this.zk = zk; this.listener = listener; }

    public void start() { process(null); }

    public void process(WatchedEvent event) {
        zk.exists("/c", this, (code, path, context, stat) -> { }, null);
        zk.getData("/c", false, (code, path, context, data, stat) -> { if (code == 0) listener.accept(new String(data)); }, null);
    }
}
