import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.NodeExistsException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

/** A double barrier for one job. */
public class Barrier {
    private static final String WORKERS = "/job/workers";
    private static final String READY = "/job/ready";
    private final ZooKeeper zk;
    private final String me;
    private final int size;

    public Barrier(ZooKeeper zk, String name, int size) {
        this.zk = zk;
        this.me = WORKERS + "/" + name;
        this.size = size;
    }

    /** Returns when all the workers have arrived. */
    public void enter() throws KeeperException, InterruptedException {
        zk.create(me, null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        if (zk.getChildren(WORKERS, false).size() >= size) {
            try {
                zk.create(READY, null,
                    Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            } catch (NodeExistsException e) {
                // Another worker has counted everyone too.
            }
        }
        awaitReady();
    }

    private void awaitReady()
            throws KeeperException, InterruptedException {
        while (true) {
            CountDownLatch changed = new CountDownLatch(1);
            if (zk.exists(READY, event -> changed.countDown()) != null) {
                return;
            }
            changed.await();
        }
    }

    /** Returns when all the workers have done their work. */
    public void leave() throws KeeperException, InterruptedException {
        zk.delete(me, -1);
        while (true) {
            CountDownLatch changed = new CountDownLatch(1);
            List<String> here =
                zk.getChildren(WORKERS, event -> changed.countDown());
            if (here.isEmpty()) {
                return;
            }
            changed.await();
        }
    }
}
