import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.Watcher.WatcherType;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App implements Watcher {
    private final List<EventType> types = new ArrayList<>();
    private final CountDownLatch connected = new CountDownLatch(1);

    @Override
    public void process(WatchedEvent event) {
        if (event.getState() == KeeperState.SyncConnected) {
            types.add(event.getType());
            if (event.getType() == EventType.None) {
                connected.countDown();
            } else {
                System.out.println(event.getPath());
            }
        }
    }

    public static void main(String[] args) throws Exception {
        App app = new App();
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, app);
        app.connected.await();
        zk.addWatch("/p", app, AddWatchMode.PERSISTENT);
        zk.create("/p", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.setData("/p", "1".getBytes(UTF_8), -1);
        zk.create("/p/c", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.delete("/p/c", -1);
        zk.delete("/p", -1);

        // A watch can also be removed.
        zk.removeAllWatches("/p", WatcherType.Any, false);
        zk.exists("/q", true);
        zk.removeAllWatches("/q", WatcherType.Any, false);
        zk.getChildren("/r", true);
        zk.removeAllWatches("/r", WatcherType.Any, false);

        Thread.sleep(Long.MAX_VALUE);
    }
}
