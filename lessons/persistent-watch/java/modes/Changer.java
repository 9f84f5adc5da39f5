import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client C. It builds a branch and deletes it again. */
public class Changer {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        for (String path : List.of("/w", "/w/c", "/w/c/g")) {
            zk.create(path, null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            zk.setData(path, "1".getBytes(UTF_8), -1);
        }
        for (String path : List.of("/w/c/g", "/w/c", "/w")) {
            zk.delete(path, -1);
        }
        zk.create("/w", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);

        Thread.sleep(Long.MAX_VALUE);
    }
}
