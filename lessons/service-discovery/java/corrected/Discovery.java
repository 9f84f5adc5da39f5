import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Discovery implements Watcher {
    private static final String REGISTRY = "/servers";
    private ZooKeeper zk;

    // Synchronized, so that process never runs before zk is set.
    public synchronized void connect() throws IOException {
        zk = new ZooKeeper(Playground.hosts(), 30_000, this);
    }

    @Override
    public synchronized void process(WatchedEvent event) {
        try {
            if (event.getState() == KeeperState.SyncConnected) {
                if (event.getType() == EventType.None) {
                    // Adding the same watcher again changes nothing.
                    zk.addWatch(REGISTRY, this,
                        AddWatchMode.PERSISTENT_RECURSIVE);
                }
                reload();
            } else if (event.getState() == KeeperState.Expired) {
                connect();
            }
        } catch (KeeperException.ConnectionLossException
                | KeeperException.SessionExpiredException e) {
            // SyncConnected or Expired will follow.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (KeeperException | IOException e) {
            throw new IllegalStateException("cannot load the list", e);
        }
    }

    private void reload()
            throws KeeperException, InterruptedException {
        List<String> found = new ArrayList<>();
        for (String name : zk.getChildren(REGISTRY, false)) {
            try {
                String path = REGISTRY + "/" + name;
                found.add(new String(zk.getData(path, false, null), UTF_8));
            } catch (KeeperException.NoNodeException e) {
                // This provider has just left.
            }
        }
        Consumer.use(found);
    }
}
