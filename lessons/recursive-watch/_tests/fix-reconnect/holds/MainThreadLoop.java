// One thread does everything, and any event means "load again".
public class Mirror {
    private final Map<String, String> copy;
    private final Semaphore changed = new Semaphore(0);
    private final Watcher watcher = event -> changed.release();

    public Mirror(Map<String, String> copy) { this.copy = copy; }

    public void start() throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, watcher);
        while (true) {
            changed.acquire();
            changed.drainPermits();
            try {
                copy.clear();
                for (String name : zk.getChildren("/w", true)) copy.put("/w/" + name, new String(zk.getData("/w/" + name, true, null)));
            } catch (KeeperException.SessionExpiredException e) {
                zk = new ZooKeeper(Playground.hosts(), 10_000, watcher);
            } catch (KeeperException.ConnectionLossException | KeeperException.NoNodeException e) {
                // An event will follow.
            }
        }
    }
}
