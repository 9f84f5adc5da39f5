import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    static ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        String name = Playground.name();
        create("/" + name.toLowerCase(), CreateMode.PERSISTENT);
        switch (name) {
            case "A" -> create("a", CreateMode.PERSISTENT);
            case "B" -> create("/b/", CreateMode.PERSISTENT);
            case "C" -> create("/c/x", CreateMode.PERSISTENT_WITH_TTL);
            default -> create("/d/x", CreateMode.valueOf("ephemeral"));
        }
    }

    static void create(String path, CreateMode mode) throws Exception {
        zk.create(path, null, OPEN_ACL_UNSAFE, mode);
    }
}
