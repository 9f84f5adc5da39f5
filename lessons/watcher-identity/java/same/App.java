import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    // The events that the default watcher has been given.
    private static final List<EventType> standard = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000,
            App::process);
        zk.create("/p", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.getData("/p", true, null);
        zk.exists("/p", true);
        zk.setData("/p", "ppp".getBytes(UTF_8), -1);
        zk.delete("/p", -1);

        Thread.sleep(Long.MAX_VALUE);
    }

    private static void process(WatchedEvent event) {
        if (event.getType() != EventType.None) {
            standard.add(event.getType());
        }
    }
}
