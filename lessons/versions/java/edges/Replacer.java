import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Replacer {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.delete("/path/to/node", -1);
        zk.create("/path/to/node", "B's node".getBytes(UTF_8),
            OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
