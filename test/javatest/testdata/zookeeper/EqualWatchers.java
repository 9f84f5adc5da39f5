import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.WatcherType;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

/** Equal watchers count as one on a path, and stay apart on two. */
public class EqualWatchers {
    static final BlockingQueue<String> seen = new LinkedBlockingQueue<>();

    static class Alike implements Watcher {
        final String name;

        Alike(String name) { this.name = name; }

        @Override public void process(WatchedEvent event) { seen.add(name + " " + event.getType() + " " + event.getPath()); }
        @Override public boolean equals(Object o) { return o instanceof Alike; }
        @Override public int hashCode() { return 1; }
    }

    public static void main(String[] args) throws Exception {
        CountDownLatch connected = new CountDownLatch(1);
        ZooKeeper zk = new ZooKeeper(args[0], 10000, event -> connected.countDown());
        connected.await();
        zk.exists("/a", new Alike("first"));
        zk.exists("/a", new Alike("second"));
        zk.exists("/b", new Alike("third"));
        zk.exists("/c", new Alike("fourth"));
        zk.create("/a", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.create("/b", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        System.out.println(seen.take() + ", " + seen.take());
        zk.removeWatches("/c", new Alike("fifth"), WatcherType.Data, false);
        System.out.println(seen.take().endsWith(" DataWatchRemoved /c"));

        zk.register(event -> seen.add("registered " + event));
        zk.close();
        System.out.println(seen.take());
    }
}
