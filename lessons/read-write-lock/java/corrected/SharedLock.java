import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class SharedLock {
    private static final String LOCK = "/locks";
    private final ZooKeeper zk;
    private String me;

    public SharedLock(ZooKeeper zk) {
        this.zk = zk;
    }

    public void lockRead() throws Exception {
        lock("read-");
    }

    public void lockWrite() throws Exception {
        lock("write-");
    }

    public void unlock() throws Exception {
        zk.delete(LOCK + "/" + me, -1);
    }

    private void lock(String kind) throws Exception {
        String path = zk.create(LOCK + "/" + kind, null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        me = path.substring(LOCK.length() + 1);
        String blocker;
        while ((blocker = blocker()) != null) {
            CountDownLatch woken = new CountDownLatch(1);
            Watcher wake = event -> woken.countDown();
            if (zk.exists(LOCK + "/" + blocker, wake) != null) {
                woken.await();
            }
        }
    }

    /** The nearest earlier node that we must wait for, or null. */
    private String blocker() throws Exception {
        List<String> queue = zk.getChildren(LOCK, false);
        // Only the last ten digits say who came first.
        queue.sort(Comparator.comparing(
            name -> name.substring(name.length() - 10)));
        if (!queue.contains(me)) {
            throw new IllegalStateException(me + " was deleted");
        }
        for (int i = queue.indexOf(me) - 1; i >= 0; i--) {
            String other = queue.get(i);
            if (me.startsWith("write-") || other.startsWith("write-")) {
                return other;
            }
        }
        return null;
    }
}
