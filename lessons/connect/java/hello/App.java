import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    public static void main(String[] args) throws Exception {
        CountDownLatch connected = new CountDownLatch(1);
        Watcher watcher = event -> {
            if (event.getType() == EventType.None
                    && event.getState() == KeeperState.SyncConnected) {
                connected.countDown();
            }
        };

        // The server's address, a timeout in ms, and the watcher.
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 30_000, watcher);
        try {
            connected.await();
            zk.create("/hello", "world".getBytes(UTF_8),
                OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            byte[] data = zk.getData("/hello", false, null);
            System.out.println(new String(data, UTF_8));
        } finally {
            zk.close();
        }
    }
}
