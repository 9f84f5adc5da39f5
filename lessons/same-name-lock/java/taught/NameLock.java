import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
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
        try {
            zk.create(LOCK, null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        } catch (KeeperException e) {
            retryLater(work); // Someone else has the lock.
            return;
        }
        work.run();
        Stat lock = zk.exists(LOCK, false);
        if (lock != null) {
            zk.delete(LOCK, lock.getVersion());
        }
    }

    private void retryLater(Runnable work) {
        try {
            zk.getChildren("/locks", event -> {
                try {
                    runLocked(work);
                } catch (Exception e) {
                    System.out.println(e);
                }
            });
        } catch (KeeperException | InterruptedException e) {
            System.out.println(e);
        }
    }
}
