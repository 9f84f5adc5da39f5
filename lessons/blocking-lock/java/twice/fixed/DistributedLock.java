import java.util.Collections;
import java.util.List;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class DistributedLock implements Watcher {
    private static final String LOCK = "/path/to/lock";
    private final ZooKeeper zk;
    private String me;

    public DistributedLock(ZooKeeper zk) throws Exception {
        this.zk = zk;
        if (zk.exists(LOCK, false) == null) {
            zk.create(LOCK, null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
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
            if (zk.exists(ahead, this) != null) {
                int length = zk.getAllChildrenNumber(LOCK);
                System.out.println("Queue length: " + length);
                synchronized (this) {
                    wait();
                }
            }
        }
    }

    @Override
    public synchronized void process(WatchedEvent event) {
        notifyAll();
    }

    public void unlock() throws Exception {
        zk.delete(me, -1);
    }
}
