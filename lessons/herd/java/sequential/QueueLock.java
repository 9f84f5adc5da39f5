import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class QueueLock {
    private static final String LOCK = "/locks02";
    private final ZooKeeper zk;

    public QueueLock(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Runs the work while holding the lock. */
    public void runLocked(Runnable work) throws Exception {
        String path = zk.create(LOCK + "/orderIdLock", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        try {
            awaitTurn(path.substring(LOCK.length() + 1));
            work.run();
        } finally {
            zk.delete(path, -1);
        }
    }

    private void awaitTurn(String me)
            throws KeeperException, InterruptedException {
        while (true) {
            List<String> queue = zk.getChildren(LOCK, false);
            Collections.sort(queue);
            int place = queue.indexOf(me);
            if (place < 0) {
                throw new IllegalStateException(me + " was deleted");
            }
            if (place == 0) {
                return;
            }
            // Watch the node ahead. An event means "look again".
            CountDownLatch woken = new CountDownLatch(1);
            try {
                zk.getData(LOCK + "/" + queue.get(place - 1),
                    event -> woken.countDown(), null);
                woken.await();
            } catch (KeeperException.NoNodeException e) {
                // The node ahead has already gone: look again.
            }
        }
    }
}
