import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Service {
    public static void main(String[] args) throws Exception {
        // One round for each session.
        while (true) {
            CountDownLatch expired = new CountDownLatch(1);
            ZooKeeper zk = new ZooKeeper(Playground.hosts(), 4_000, event -> {
                if (event.getState() == KeeperState.Expired) {
                    expired.countDown();
                }
            });
            zk.create("/a", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
            expired.await();
        }
    }
}
