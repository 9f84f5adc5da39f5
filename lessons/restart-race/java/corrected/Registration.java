import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

public class Registration {
    private final ZooKeeper zk;

    public Registration(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Returns once this session owns the node. */
    public void register(String path) throws Exception {
        while (!tryCreate(path)) {
            CountDownLatch changed = new CountDownLatch(1);
            Stat old = zk.exists(path, event -> changed.countDown());
            if (old == null) {
                continue; // It has just gone.
            }
            if (old.getEphemeralOwner() == zk.getSessionId()) {
                return; // An earlier call of ours created it.
            }
            System.out.println("another session owns it");
            changed.await();
        }
    }

    private boolean tryCreate(String path)
            throws KeeperException, InterruptedException {
        try {
            zk.create(path, null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
            return true;
        } catch (KeeperException.NodeExistsException e) {
            return false;
        }
    }
}
