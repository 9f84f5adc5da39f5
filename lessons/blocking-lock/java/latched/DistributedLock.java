import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.NodeExistsException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class DistributedLock {
    private static final String LOCK = "/path/to/lock";
    private final ZooKeeper zk;
    private String me;

    public DistributedLock(ZooKeeper zk) throws Exception {
        this.zk = zk;
        try {
            zk.create(LOCK, null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        } catch (NodeExistsException e) {
            // Another client has created the parent.
        }
    }

    public void lock() throws Exception {
        me = zk.create(LOCK + "/lock-", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        while (true) {
            List<String> queue = zk.getChildren(LOCK, false);
            Collections.sort(queue);
            int place = queue.indexOf(me.substring(LOCK.length() + 1));
            if (place == 0) {
                return;
            }
            String ahead = LOCK + "/" + queue.get(place - 1);
            // Unlike a notify, an open latch stays open.
            CountDownLatch woken = new CountDownLatch(1);
            if (zk.exists(ahead, event -> woken.countDown()) != null) {
                woken.await();
            }
        }
    }

    public void unlock() throws Exception {
        zk.delete(me, -1);
    }
}
