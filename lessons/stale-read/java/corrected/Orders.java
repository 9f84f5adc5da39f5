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
        // A session's calls are carried out in order, so the read
        // waits for the sync, and fails if the connection does.
        zk.sync(path, (code, synced, context) -> { }, null);
        return new String(zk.getData(path, false, null), UTF_8);
    }
}
