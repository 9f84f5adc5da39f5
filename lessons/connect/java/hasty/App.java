import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    static int cheers;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 30_000, event -> {
            if (event.getState() == KeeperState.SyncConnected) {
                System.out.println("connected!");
                cheers++;
            }
        });

        try {
            zk.exists("/hello", true);
            zk.create("/hello", "world".getBytes(UTF_8),
                OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
