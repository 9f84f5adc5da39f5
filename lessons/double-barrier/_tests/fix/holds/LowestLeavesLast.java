// One monitor, and in leave each worker watches a single node.
public class Barrier implements Watcher {
    private final ZooKeeper zk;
    private final String name;
    private final int size;

    public Barrier(ZooKeeper zk, String name, int size) { this.zk = zk; this.name = name; this.size = size; }

    public synchronized void process(WatchedEvent event) { notifyAll(); }

    public synchronized void enter() throws Exception {
        zk.create("/job/workers/" + name, null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        while (zk.exists("/job/ready", this) == null) {
            if (zk.getChildren("/job/workers", false).size() >= size) {
                try {
                    zk.create("/job/ready", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
                } catch (KeeperException.NodeExistsException e) { }
                return;
            }
            wait();
        }
    }

    public synchronized void leave() throws Exception {
        while (true) {
            List<String> here = zk.getChildren("/job/workers", false);
            Collections.sort(here);
            if (here.isEmpty()) return;
            boolean lowest = here.get(0).equals(name);
            if (lowest && here.size() == 1) {
                zk.delete("/job/workers/" + name, -1);
                zk.delete("/job/ready", -1);
                return;
            }
            if (!lowest && here.contains(name)) zk.delete("/job/workers/" + name, -1);
            if (zk.exists("/job/workers/" + here.get(lowest ? here.size() - 1 : 0), this) != null) wait();
        }
    }
}
