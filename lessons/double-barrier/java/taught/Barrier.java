import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

/** A double barrier for one job. */
public class Barrier {
    private static final String WORKERS = "/job/workers";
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
        while (true) {
            CountDownLatch changed = new CountDownLatch(1);
            List<String> here =
                zk.getChildren(WORKERS, event -> changed.countDown());
            if (here.size() >= size) {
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
