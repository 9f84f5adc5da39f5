import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client D. It makes eight changes. */
public class Changer {
    private static ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        create("/p");
        zk.setData("/p", "1".getBytes(UTF_8), -1);
        create("/p/c");
        zk.setData("/p/c", "2".getBytes(UTF_8), -1);
        create("/p/c/g");
        zk.delete("/p/c/g", -1);
        zk.delete("/p/c", -1);
        zk.delete("/p", -1);

        Thread.sleep(Long.MAX_VALUE);
    }

    private static void create(String path) throws Exception {
        zk.create(path, null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
    }
}
