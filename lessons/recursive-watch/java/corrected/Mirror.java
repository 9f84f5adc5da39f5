import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.ConnectionLossException;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.KeeperException.SessionExpiredException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Keeps a map from the path of each child of /w to its data. */
public class Mirror implements Watcher {
    private final Map<String, String> copy;
    private ZooKeeper zk;

    public Mirror(Map<String, String> copy) {
        this.copy = copy;
    }

    // Synchronized, so that no event is handled before zk is set.
    public synchronized void start() throws IOException {
        zk = new ZooKeeper(Playground.hosts(), 10_000, this);
    }

    @Override
    public synchronized void process(WatchedEvent event) {
        try {
            if (event.getType() != EventType.None) {
                fetch(event.getPath());
            } else if (event.getState() == KeeperState.SyncConnected) {
                load();
            } else if (event.getState() == KeeperState.Expired) {
                start();
            }
        } catch (ConnectionLossException | SessionExpiredException e) {
            // SyncConnected or Expired will follow.
        } catch (KeeperException | InterruptedException | IOException e) {
            throw new IllegalStateException("cannot follow /w", e);
        }
    }

    private void load() throws KeeperException, InterruptedException {
        zk.addWatch("/w", this, AddWatchMode.PERSISTENT_RECURSIVE);
        Set<String> paths = new HashSet<>(copy.keySet());
        for (String name : zk.getChildren("/w", false)) {
            paths.add("/w/" + name);
        }
        // The old paths are read too, to drop those that have gone.
        for (String path : paths) {
            fetch(path);
        }
    }

    private void fetch(String path)
            throws KeeperException, InterruptedException {
        if (path.equals("/w")) {
            return;
        }
        try {
            byte[] data = zk.getData(path, false, null);
            copy.put(path, new String(data, UTF_8));
        } catch (NoNodeException e) {
            copy.remove(path);
        }
    }
}
