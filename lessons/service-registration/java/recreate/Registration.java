import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Registration implements Watcher {
    private static final String REGISTRY = "/servers";
    private final String address;
    private ZooKeeper zk;
    private String node;

    public Registration(String address) {
        this.address = address;
    }

    // Synchronized, so that process never runs before zk is set.
    public synchronized void connect() throws IOException {
        zk = new ZooKeeper(Playground.hosts(), 30_000, this);
    }

    @Override
    public synchronized void process(WatchedEvent event) {
        try {
            if (event.getState() == KeeperState.SyncConnected) {
                register();
            }
        } catch (Exception e) {
            System.out.println(e.getMessage());
        }
    }

    private void register()
            throws KeeperException, InterruptedException {
        if (node != null) {
            zk.delete(node, -1); // "start clean"
        }
        node = zk.create(REGISTRY + "/shop-", address.getBytes(UTF_8),
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
    }
}
