import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class TimedLock {
    private static final String LOCK = "/locks";
    private final ZooKeeper zk;
    private String me;

    public TimedLock(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Returns true with the lock, or false if the time runs out. */
    public boolean tryLock(long millis) throws Exception {
        long deadline = System.nanoTime()
            + TimeUnit.MILLISECONDS.toNanos(millis);
        me = zk.create(LOCK + "/lock-", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        boolean locked = false;
        try {
            locked = awaitTurn(deadline);
            return locked;
        } finally {
            if (!locked) {
                unlock(); // Leave the queue on every way out.
            }
        }
    }

    public void unlock() throws Exception {
        zk.delete(me, -1);
    }

    private boolean awaitTurn(long deadline) throws Exception {
        while (true) {
            List<String> queue = zk.getChildren(LOCK, false);
            Collections.sort(queue);
            int place = queue.indexOf(me.substring(LOCK.length() + 1));
            if (place == 0) {
                return true;
            }
            String ahead = LOCK + "/" + queue.get(place - 1);
            CountDownLatch woken = new CountDownLatch(1);
            if (zk.exists(ahead, event -> woken.countDown()) != null) {
                long left = deadline - System.nanoTime();
                if (!woken.await(left, TimeUnit.NANOSECONDS)) {
                    return false;
                }
            }
        }
    }
}
