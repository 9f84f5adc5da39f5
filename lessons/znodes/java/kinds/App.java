import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    static ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        create("/app", "my app", CreateMode.PERSISTENT);
        create("/app", "again", CreateMode.PERSISTENT);
        create("/app/me", "", CreateMode.EPHEMERAL);
        create("/app/me/child", "", CreateMode.PERSISTENT);

        create("/jobs", "", CreateMode.CONTAINER);
        create("/jobs/job-", "", CreateMode.PERSISTENT_SEQUENTIAL);
        create("/jobs/job-", "", CreateMode.EPHEMERAL_SEQUENTIAL);
        zk.close();
    }

    static void create(String path, String text, CreateMode mode)
            throws InterruptedException {
        try {
            // OPEN_ACL_UNSAFE lets every client use the node.
            zk.create(path, text.getBytes(UTF_8), OPEN_ACL_UNSAFE, mode);
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
    }
}
