import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Alice {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.addAuthInfo("digest", "alice:one".getBytes(UTF_8));

        zk.create("/vault", "gold".getBytes(UTF_8),
            Ids.CREATOR_ALL_ACL, CreateMode.PERSISTENT);
        zk.create("/vault/key", "1234".getBytes(UTF_8),
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.create("/diary", "dear".getBytes(UTF_8),
            Ids.CREATOR_ALL_ACL, CreateMode.PERSISTENT);
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
