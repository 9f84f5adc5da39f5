import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.KeeperException;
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
        listChildren();
        zk.addWatch("/w", this, AddWatchMode.PERSISTENT_RECURSIVE);
    }

    @Override
    public synchronized void process(WatchedEvent event) {
        try {
            if (event.getType() == EventType.NodeChildrenChanged) {
                listChildren();
            } else if (event.getType() == EventType.NodeDataChanged) {
                byte[] data = zk.getData("/w", false, null);
                copy.put(event.getPath(), new String(data, UTF_8));
            }
        } catch (KeeperException | InterruptedException e) {
            e.printStackTrace();
        }
    }

    private void listChildren()
            throws KeeperException, InterruptedException {
        List<String> names = zk.getChildren("/w", false);
        copy.clear();
        for (String name : names) {
            copy.put("/w/" + name, "?");
        }
    }
}
