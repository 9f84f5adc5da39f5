import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client A. It sets two watches with one watcher. */
public class App {
    private static final List<EventType> custom = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        Watcher watcher = event -> {
            if (event.getType() != EventType.None) {
                custom.add(event.getType());
            }
        };
        try {
            zk.getData("/p", watcher, null);
            zk.getChildren("/p", watcher);
        } catch (NoNodeException e) {
            System.out.println("/p has gone");
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
