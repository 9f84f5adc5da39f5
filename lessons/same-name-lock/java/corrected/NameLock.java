import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.NodeExistsException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class NameLock {
    private static final String LOCK = "/locks/orderIdLock";
    private final ZooKeeper zk;

    public NameLock(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Runs the work while holding the lock. */
    public void runLocked(Runnable work) throws Exception {
        acquire();
        try {
            work.run();
        } finally {
            zk.delete(LOCK, -1);
        }
    }

    private void acquire()
            throws KeeperException, InterruptedException {
        while (true) {
            try {
                zk.create(LOCK, null,
                    Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
                return;
            } catch (NodeExistsException e) {
                // One call sets the watch and looks at the node.
                CountDownLatch gone = new CountDownLatch(1);
                if (zk.exists(LOCK, event -> gone.countDown()) != null) {
                    gone.await();
                }
            }
        }
    }
}
