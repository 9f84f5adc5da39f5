import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.ConnectionLossException;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.KeeperException.NodeExistsException;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class DistributedLock {
    private static final String LOCK = "/path/to/lock";
    private final ZooKeeper zk;
    private String me;

    public DistributedLock(ZooKeeper zk) throws Exception {
        this.zk = zk;
        try {
            retry(() -> zk.create(LOCK, null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT));
        } catch (NodeExistsException e) {
            // Another client, or an earlier try, has created it.
        }
    }

    public void lock() throws Exception {
        me = join();
        while (true) {
            List<String> queue = retry(() -> zk.getChildren(LOCK, false));
            Collections.sort(queue);
            int place = queue.indexOf(me.substring(LOCK.length() + 1));
            if (place == 0) {
                return;
            }
            if (place < 0) {
                throw new IllegalStateException(me + " was deleted");
            }
            String ahead = LOCK + "/" + queue.get(place - 1);
            CountDownLatch woken = new CountDownLatch(1);
            Watcher wake = event -> woken.countDown();
            if (retry(() -> zk.exists(ahead, wake)) != null) {
                woken.await();
            }
        }
    }

    public void unlock() throws Exception {
        try {
            retry(() -> {
                zk.delete(me, -1);
                return null;
            });
        } catch (NoNodeException e) {
            // An earlier try has deleted it.
        }
    }

    private String join() throws Exception {
        while (true) {
            try {
                return zk.create(LOCK + "/lock-", null,
                    Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
            } catch (ConnectionLossException e) {
                // The node may have been created all the same.
                List<String> mine = retry(() -> zk.getEphemerals(LOCK));
                if (!mine.isEmpty()) {
                    return mine.get(0);
                }
            }
        }
    }

    private static <T> T retry(Callable<T> call) throws Exception {
        while (true) {
            try {
                return call.call();
            } catch (ConnectionLossException e) {
                // The library reconnects by itself.
            }
        }
    }
}
