import org.apache.zookeeper.*;
import org.apache.zookeeper.data.Stat;
import java.util.*;
import java.util.concurrent.CountDownLatch;

/** A lock as tutorials write it: it is its own watcher, waits to connect, and prints what it does. */
public class LatchLock implements Watcher {
    private static final String ROOT = "/locks";
    private final ZooKeeper zk;
    private final CountDownLatch connected = new CountDownLatch(1);
    private volatile CountDownLatch gone;
    private volatile String ahead;
    private String mine;

    public LatchLock() throws Exception {
        zk = new ZooKeeper("localhost:2181", 5000, this);
        connected.await();
        if (zk.exists(ROOT, false) == null) {
            try {
                zk.create(ROOT, new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            } catch (KeeperException.NodeExistsException e) {
                System.out.println("another client made " + ROOT);
            }
        }
    }

    @Override
    public void process(WatchedEvent event) {
        if (event.getState() == Event.KeeperState.SyncConnected) connected.countDown();
        if (event.getType() == Event.EventType.NodeDeleted && event.getPath().equals(ahead)) gone.countDown();
    }

    public void lock() throws Exception {
        mine = zk.create(ROOT + "/lock-", new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        System.out.println(Thread.currentThread().getName() + " made " + mine);
        while (true) {
            List<String> children = zk.getChildren(ROOT, false);
            Collections.sort(children);
            int index = children.indexOf(mine.substring(ROOT.length() + 1));
            if (index == 0) break;
            gone = new CountDownLatch(1);
            ahead = ROOT + "/" + children.get(index - 1);
            Stat stat = zk.exists(ahead, true);
            if (stat != null) {
                System.out.println(Thread.currentThread().getName() + " waits for " + ahead);
                gone.await();
            }
        }
        System.out.println(Thread.currentThread().getName() + " has the lock");
    }

    public void unlock() throws Exception {
        zk.delete(mine, -1);
        System.out.println(Thread.currentThread().getName() + " released " + mine);
    }
}
