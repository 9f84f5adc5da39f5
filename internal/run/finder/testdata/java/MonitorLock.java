import org.apache.zookeeper.*;
import org.slf4j.*;
import java.util.*;

/** A lock that waits on a monitor, logs, and says how long it waited. */
public class MonitorLock {
    private static final Logger LOG = LoggerFactory.getLogger(MonitorLock.class);
    private final ZooKeeper zk;
    private final String root;
    private String mine;

    public MonitorLock(ZooKeeper zk, String root) {
        this.zk = zk;
        this.root = root;
    }

    public void lock() throws KeeperException, InterruptedException {
        long began = System.currentTimeMillis();
        mine = zk.create(root + "/lock-", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        final Object changed = new Object();
        synchronized (changed) {
            while (true) {
                List<String> nodes = zk.getChildren(root, event -> {
                    synchronized (changed) {
                        changed.notifyAll();
                    }
                });
                Collections.sort(nodes);
                if (mine.endsWith(nodes.get(0))) break;
                changed.wait();
            }
        }
        LOG.info("{} got the lock after {} ms", mine, System.currentTimeMillis() - began);
        Thread.sleep(100);
    }

    public void unlock() throws KeeperException, InterruptedException {
        zk.delete(mine, -1);
        LOG.info("released {}", mine);
        mine = null;
    }
}
