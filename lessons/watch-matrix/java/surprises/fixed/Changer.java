import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client B. It makes three changes. */
public class Changer {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.create("/x", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.create("/g/b", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.setData("/g/a", "new".getBytes(UTF_8), -1);

        Thread.sleep(Long.MAX_VALUE);
    }
}
