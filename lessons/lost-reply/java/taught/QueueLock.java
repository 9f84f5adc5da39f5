import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.ConnectionLossException;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class QueueLock {
    private final ZooKeeper zk;
    private String me;

    public QueueLock(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Adds our node to the queue, and returns its path. */
    private String join() throws KeeperException, InterruptedException {
        while (true) {
            try {
                return zk.create("/locks/n-", null, Ids.OPEN_ACL_UNSAFE,
                    CreateMode.EPHEMERAL_SEQUENTIAL);
            } catch (ConnectionLossException e) {
                // Try again.
            }
        }
    }

    public void lock() throws KeeperException, InterruptedException {
        me = join();
        while (true) {
            List<String> queue = lineUp();
            int place = queue.indexOf(me);
            if (place == 0) {
                return;
            }
            CountDownLatch woken = new CountDownLatch(1);
            try {
                zk.getData(queue.get(place - 1),
                    event -> woken.countDown(), null);
                woken.await();
            } catch (NoNodeException | ConnectionLossException e) {
                // Look again.
            }
        }
    }

    public void unlock() throws KeeperException, InterruptedException {
        while (true) {
            try {
                zk.delete(me, -1);
                return;
            } catch (NoNodeException e) {
                return; // An earlier try has deleted it.
            } catch (ConnectionLossException e) {
                // Try again.
            }
        }
    }

    /** The paths in the queue, sorted by their sequence numbers. */
    private List<String> lineUp()
            throws KeeperException, InterruptedException {
        while (true) {
            try {
                List<String> queue = zk.getChildren("/locks", false);
                queue.replaceAll(name -> "/locks/" + name);
                queue.sort(Comparator.comparing(
                    path -> path.substring(path.length() - 10)));
                return queue;
            } catch (ConnectionLossException e) {
                // Try again.
            }
        }
    }
}
