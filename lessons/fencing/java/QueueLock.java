import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

/** A correct sequential lock. The lowest number holds it. */
public class QueueLock {
    private static final String LOCK = "/locks";
    private final ZooKeeper zk;

    public QueueLock(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Waits for the lock, and returns the path of our node. */
    public String acquire() throws Exception {
        String node = join();
        String me = node.substring(LOCK.length() + 1);
        while (!retry(() -> isFirstOrWait(me))) {
            // Something has changed: look again.
        }
        return node;
    }

    public void release(String node) throws Exception {
        retry(() -> {
            try {
                zk.delete(node, -1);
            } catch (KeeperException.NoNodeException e) {
                // An earlier try went through.
            }
            return null;
        });
    }

    private String join() throws Exception {
        while (true) {
            try {
                return zk.create(LOCK + "/n-", null,
                    Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
            } catch (KeeperException.ConnectionLossException e) {
                // The node may have been created all the same.
                List<String> mine = retry(() -> zk.getEphemerals(LOCK));
                if (!mine.isEmpty()) {
                    return mine.get(0);
                }
            }
        }
    }

    private boolean isFirstOrWait(String me) throws Exception {
        List<String> queue = zk.getChildren(LOCK, false);
        Collections.sort(queue);
        int place = queue.indexOf(me);
        if (place < 0) {
            throw new IllegalStateException(me + " was deleted");
        }
        if (place == 0) {
            return true;
        }
        CountDownLatch woken = new CountDownLatch(1);
        try {
            zk.getData(LOCK + "/" + queue.get(place - 1),
                event -> woken.countDown(), null);
            woken.await();
        } catch (KeeperException.NoNodeException e) {
            // The node ahead has already gone.
        }
        return false;
    }

    /** A long pause can cost the connection too. */
    static <T> T retry(Callable<T> call) throws Exception {
        while (true) {
            try {
                return call.call();
            } catch (KeeperException.ConnectionLossException e) {
                // The handle reconnects by itself.
            }
        }
    }
}
