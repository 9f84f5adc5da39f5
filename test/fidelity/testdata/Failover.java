import java.util.concurrent.*;
import org.apache.zookeeper.*;

/** Keeps an ephemeral node and a watch on /go, and ends when the watch fires. */
public class Failover {
    public static void main(String[] args) throws Exception {
        BlockingQueue<WatchedEvent> fired = new LinkedBlockingQueue<>();
        try (ZooKeeper zk = new ZooKeeper(args[0], 40_000, event -> {})) {
            zk.exists("/go", event -> {
                if (event.getPath() != null) {
                    fired.add(event);
                }
            });
            zk.create("/ready/java", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
            System.out.println(fired.take().getType());
            System.out.println("still mine: " + (zk.exists("/ready/java", false).getEphemeralOwner() == zk.getSessionId()));
        }
    }
}
