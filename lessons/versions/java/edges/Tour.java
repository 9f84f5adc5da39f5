import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Tour {
    static final String PATH = "/path/to/node";

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.setData(PATH, "new data".getBytes(UTF_8), -1);
        zk.exists(PATH, event -> System.out.println(event.getType()));
        zk.setData(PATH, "new data".getBytes(UTF_8), -1);
        try {
            zk.delete("/path/to", -1);
        } catch (KeeperException.NotEmptyException e) {
            System.out.println(e.getMessage());
        }
        zk.delete(PATH, -1);
        zk.getData(PATH, false, null);
    }
}
