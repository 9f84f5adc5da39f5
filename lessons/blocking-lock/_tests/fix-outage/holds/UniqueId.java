public class DistributedLock {
    private static final String LOCK = "/path/to/lock";
    private final ZooKeeper zk;
    private final String id = UUID.randomUUID().toString();
    private String me;

    public DistributedLock(ZooKeeper zk) { this.zk = zk; }

    public void lock() throws KeeperException, InterruptedException {
        while (true) {
            try {
                CountDownLatch changed = new CountDownLatch(1);
                List<String> queue = zk.getChildren(LOCK, event -> changed.countDown());
                queue.sort(Comparator.comparing(name -> name.substring(id.length())));
                me = queue.stream().filter(name -> name.startsWith(id)).findFirst().orElse(null);
                if (me == null) zk.create(LOCK + "/" + id, null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
                else if (me.equals(queue.get(0))) return;
                else changed.await();
            } catch (KeeperException.NoNodeException e) {
                try {
                    zk.create(LOCK, null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
                } catch (KeeperException.NodeExistsException | KeeperException.ConnectionLossException again) {
                    // The next list shows whether it is there.
                }
            } catch (KeeperException.ConnectionLossException e) {
                // Look again.
            }
        }
    }

    public void unlock() throws KeeperException, InterruptedException {
        try {
            zk.delete(LOCK + "/" + me, -1);
        } catch (KeeperException.ConnectionLossException e) {
            unlock();
        } catch (KeeperException.NoNodeException e) {
            // An earlier try has deleted it.
        }
    }
}
