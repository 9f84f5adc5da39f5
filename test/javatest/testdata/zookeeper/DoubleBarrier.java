import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

/** Workers meet before and after their work, and wait on a monitor that any event wakes. */
public class DoubleBarrier implements Watcher {
    static final int SIZE = 3;
    static final AtomicInteger arrived = new AtomicInteger(), finished = new AtomicInteger();

    final Object mutex = new Object();
    final ZooKeeper zk;
    final String node;

    DoubleBarrier(String address, String name) throws IOException {
        node = "/barrier/" + name;
        zk = new ZooKeeper(address, 10000, this);
    }

    public void process(WatchedEvent event) {
        synchronized (mutex) {
            mutex.notify();
        }
    }

    void enter() throws KeeperException, InterruptedException {
        zk.create(node, new byte[0], Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        if (zk.getChildren("/barrier", false).size() == SIZE) {
            try {
                zk.create("/ready", new byte[0], Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            } catch (KeeperException.NodeExistsException e) {
                // two saw the last one come
            }
        }
        synchronized (mutex) {
            while (zk.exists("/ready", true) == null) mutex.wait();
        }
    }

    void leave() throws KeeperException, InterruptedException {
        zk.delete(node, 0);
        synchronized (mutex) {
            while (!zk.getChildren("/barrier", true).isEmpty()) mutex.wait();
        }
    }

    public static void main(String[] args) throws Exception {
        try (ZooKeeper zk = new ZooKeeper(args[0], 10000, null)) {
            zk.create("/barrier", new byte[0], Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        }
        ExecutorService pool = Executors.newCachedThreadPool();
        List<Future<String>> reports = new ArrayList<>();
        for (int i = 0; i < SIZE; i++) {
            int number = i;
            reports.add(pool.submit(() -> {
                DoubleBarrier barrier = new DoubleBarrier(args[0], "worker" + number);
                Thread.sleep(20 * number);
                arrived.incrementAndGet();
                barrier.enter();
                int company = arrived.get();
                Thread.sleep(20 * (SIZE - number));
                finished.incrementAndGet();
                barrier.leave();
                return barrier.node + " began with " + company + " and left after " + finished.get();
            }));
        }
        for (Future<String> report : reports) System.out.println(report.get());
        pool.shutdown();
    }
}
