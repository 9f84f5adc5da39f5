import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;

public class Orders {
    private final ZooKeeper zk;

    public Orders(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Reads an order that the shop has told us about. */
    public String read(String path)
            throws KeeperException, InterruptedException {
        return new String(zk.getData(path, false, null), UTF_8);
    }
}
