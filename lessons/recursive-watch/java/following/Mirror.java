import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Keeps a map from the path of each child of /w to its data. */
public class Mirror implements Watcher {
    private final Map<String, String> copy;
    private ZooKeeper zk;

    public Mirror(Map<String, String> copy) {
        this.copy = copy;
    }

    // Two threads change the copy, so both methods are synchronized.
    public synchronized void start() throws Exception {
        zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        load();
    }

    @Override
    public synchronized void process(WatchedEvent event) {
        try {
            if (event.getType() != EventType.None) {
                fetch(event.getPath());
            }
        } catch (KeeperException | InterruptedException e) {
            e.printStackTrace();
        }
    }

    private void load() throws KeeperException, InterruptedException {
        zk.addWatch("/w", this, AddWatchMode.PERSISTENT_RECURSIVE);
        for (String name : zk.getChildren("/w", false)) {
            fetch("/w/" + name);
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
