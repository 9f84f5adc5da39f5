import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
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
                reload();
                zk.addWatch(REGISTRY, change -> onChange(),
                    AddWatchMode.PERSISTENT);
            }
        } catch (Exception e) {
            System.out.println(e.getMessage());
        }
    }

    private synchronized void onChange() {
        try {
            reload();
        } catch (Exception e) {
            System.out.println(e.getMessage());
        }
    }

    private void reload()
            throws KeeperException, InterruptedException {
        List<String> found = new ArrayList<>();
        for (String name : zk.getChildren(REGISTRY, false)) {
            byte[] data = zk.getData(REGISTRY + "/" + name, false, null);
            found.add(new String(data, UTF_8));
        }
        Consumer.use(found);
    }
}
