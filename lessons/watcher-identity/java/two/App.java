import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    // The events that each watcher has been given.
    private static final List<EventType> standard = new ArrayList<>();
    private static final List<EventType> custom = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000,
            event -> record(event, standard));
        zk.exists("/p", true);
        zk.exists("/p", event -> record(event, custom));
        zk.create("/p", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.delete("/p", -1);

        Thread.sleep(Long.MAX_VALUE);
    }

    private static void record(WatchedEvent event, List<EventType> to) {
        if (event.getType() != EventType.None) {
            to.add(event.getType());
        }
    }
}
