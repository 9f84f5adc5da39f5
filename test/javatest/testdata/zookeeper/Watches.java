import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

public class Watches {
    static final List<String> seen = Collections.synchronizedList(new ArrayList<>());
    static ZooKeeper zk;

    static Watcher named(String name) {
        return event -> {
            if (event.getType() != EventType.None) seen.add(name + ":" + event.getType() + ":" + event.getPath());
        };
    }

    /** A callback comes after every earlier event. The watchers of one event have no order. */
    static void report(String what) throws InterruptedException {
        CountDownLatch flushed = new CountDownLatch(1);
        zk.sync("/", (rc, path, ctx) -> flushed.countDown(), null);
        flushed.await();
        Collections.sort(seen);
        System.out.println(what + " " + seen);
        seen.clear();
    }

    static void watchAll() throws Exception {
        zk.exists("/w", named("exists"));
        zk.getData("/w", named("data"), null);
        zk.getChildren("/w", named("children"));
    }

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper(args[0], 10000, named("default"));
        zk.exists("/w", true);
        try {
            zk.getData("/w", named("failed"), null);
        } catch (KeeperException.NoNodeException e) {
            System.out.println(e.getMessage());
        }
        zk.create("/w", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        report("create");
        watchAll();
        zk.setData("/w", null, -1);
        zk.setData("/w", null, -1);
        report("two writes");
        zk.create("/w/c", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        report("child");
        watchAll();
        zk.setData("/w/c", null, -1);
        report("child's data");
        zk.delete("/w/c", -1);
        report("child gone");

        Watcher once = named("once");
        zk.exists("/w", once);
        zk.getData("/w", once, null);
        zk.getChildren("/w", once, new Stat());
        zk.delete("/w", -1);
        report("delete");

        zk.exists("/w", true);
        zk.register(named("successor"));
        zk.exists("/v", true);
        zk.create("/w", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        zk.create("/v", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        report("after register");
        zk.close();
    }
}
