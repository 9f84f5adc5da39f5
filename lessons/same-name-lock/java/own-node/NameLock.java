import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.ConnectionLossException;
import org.apache.zookeeper.KeeperException.NodeExistsException;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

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
            release();
        }
    }

    private void acquire()
            throws KeeperException, InterruptedException {
        while (true) {
            try {
                zk.create(LOCK, null,
                    Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
                return;
            } catch (NodeExistsException | ConnectionLossException e) {
                CountDownLatch gone = new CountDownLatch(1);
                Stat lock = look(event -> gone.countDown());
                if (isMine(lock)) {
                    return; // Only the reply was lost.
                }
                if (lock != null) {
                    gone.await();
                }
            }
        }
    }

    private void release()
            throws KeeperException, InterruptedException {
        while (isMine(look(null))) {
            try {
                zk.delete(LOCK, -1);
                return;
            } catch (ConnectionLossException e) {
                // The delete may have happened: look again.
            }
        }
    }

    private Stat look(Watcher watcher)
            throws KeeperException, InterruptedException {
        while (true) {
            try {
                return zk.exists(LOCK, watcher);
            } catch (ConnectionLossException e) {
                // A read is safe to repeat.
            }
        }
    }

    private boolean isMine(Stat lock) {
        return lock != null
            && lock.getEphemeralOwner() == zk.getSessionId();
    }
}
