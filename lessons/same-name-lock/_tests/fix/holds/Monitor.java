public class NameLock implements Watcher {
    private final ZooKeeper zk;

    public NameLock(ZooKeeper zk) { this.zk = zk; }

    public synchronized void process(WatchedEvent event) { notifyAll(); }

    public synchronized void runLocked(Runnable work) throws Exception {
        while (true) {
            try {
                zk.create("/locks/orderIdLock", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
                break;
            } catch (KeeperException.NodeExistsException e) {
                if (zk.exists("/locks/orderIdLock", this) != null) wait();
            }
        }
        try {
            work.run();
        } finally {
            zk.delete("/locks/orderIdLock", -1);
        }
    }
}
