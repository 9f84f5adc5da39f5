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
            } else if (event.getState() == KeeperState.Expired) {
                connect();
            }
        } catch (KeeperException.ConnectionLossException
                | KeeperException.SessionExpiredException e) {
            // SyncConnected or Expired will follow.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (KeeperException | IOException e) {
            throw new IllegalStateException("cannot register", e);
        }
    }

    private void register()
            throws KeeperException, InterruptedException {
        // Only the server knows if an earlier create went through.
        if (zk.getEphemerals(REGISTRY).isEmpty()) {
            zk.create(REGISTRY + "/shop-", address.getBytes(UTF_8),
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        }
    }
}
