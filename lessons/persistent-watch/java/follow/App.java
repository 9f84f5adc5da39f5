import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client A. It follows the value of /w. */
public class App {
    private static final List<String> seen = new ArrayList<>();
    private static ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        read();
        zk.addWatch("/w", App::process, AddWatchMode.PERSISTENT);

        Thread.sleep(Long.MAX_VALUE);
    }

    private static void process(WatchedEvent event) {
        if (event.getType() == EventType.NodeDataChanged) {
            read();
        } else if (event.getType() == EventType.NodeChildrenChanged) {
            System.out.println("the children changed");
        }
    }

    private static void read() {
        try {
            seen.add(new String(zk.getData("/w", false, null), UTF_8));
        } catch (KeeperException | InterruptedException e) {
            e.printStackTrace();
        }
    }
}
