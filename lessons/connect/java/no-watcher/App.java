import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 5_000, null);
        zk.create("/hello", "world".getBytes(UTF_8),
            OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        // true means "use the default watcher", which is null here.
        zk.getData("/hello", true, null);
    }
}
