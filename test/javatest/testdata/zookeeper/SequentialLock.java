import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.ZooKeeper;

/** The lock of most tutorials: contenders with a handle each, who watch the node before their own. */
public class SequentialLock {
    private static final String ROOT = "/locks";
    private static int inside, entries;

    private final ZooKeeper zk;
    private String mine;

    SequentialLock(String address) throws IOException, InterruptedException, KeeperException {
        CountDownLatch connected = new CountDownLatch(1);
        zk = new ZooKeeper(address, 10000, new Watcher() {
            @Override
            public void process(WatchedEvent event) {
                if (event.getState() == Event.KeeperState.SyncConnected) connected.countDown();
            }
        });
        connected.await();
        try {
            zk.create(ROOT, new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        } catch (KeeperException.NodeExistsException e) {
            // another contender was first
        }
    }

    void lock() throws KeeperException, InterruptedException {
        mine = zk.create(ROOT + "/seq-", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        while (true) {
            List<String> queue = zk.getChildren(ROOT, false);
            Collections.sort(queue);
            int place = queue.indexOf(mine.substring(ROOT.length() + 1));
            if (place == 0) return;
            CountDownLatch gone = new CountDownLatch(1);
            if (zk.exists(ROOT + "/" + queue.get(place - 1), event -> gone.countDown()) != null) gone.await();
        }
    }

    void unlock() throws KeeperException, InterruptedException { zk.delete(mine, -1); }

    static synchronized void count(int change, String node) {
        inside += change;
        if (change > 0) System.out.println(++entries + " 获取锁 " + node + ", inside: " + inside);
    }

    public static void main(String[] args) throws Exception {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            threads.add(new Thread(() -> {
                try {
                    SequentialLock lock = new SequentialLock(args[0]);
                    for (int round = 0; round < 2; round++) {
                        lock.lock();
                        count(1, lock.mine);
                        Thread.sleep(10);
                        count(-1, lock.mine);
                        lock.unlock();
                    }
                    lock.zk.close();
                } catch (Exception e) {
                    System.out.println(e);
                }
            }));
        }
        threads.forEach(Thread::start);
    }
}
