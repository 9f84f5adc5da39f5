import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.NodeExistsException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

/** One web request, which needs the lock once. */
public class Request implements Watcher {
    private static final String LOCK = "/locks/orderIdLock";
    private final ZooKeeper zk;
    private final Runnable work;
    private boolean served;

    public Request(ZooKeeper zk, Runnable work) {
        this.zk = zk;
        this.work = work;
    }

    public synchronized void attempt() {
        try {
            while (!served && !tryOnce()) {
                // Every waiter watches the same place.
                if (!zk.getChildren("/locks", this).isEmpty()) {
                    return;
                }
            }
        } catch (KeeperException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void process(WatchedEvent event) {
        attempt();
    }

    private boolean tryOnce()
            throws KeeperException, InterruptedException {
        try {
            zk.create(LOCK, null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        } catch (NodeExistsException e) {
            return false;
        }
        try {
            served = true;
            work.run();
            return true;
        } finally {
            zk.delete(LOCK, -1);
        }
    }
}
