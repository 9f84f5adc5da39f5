import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

/** Client A. It follows the value of /w. */
public class App implements Watcher {
    private static final List<String> seen = new ArrayList<>();
    private ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        new App().connect();

        Thread.sleep(Long.MAX_VALUE);
    }

    // Synchronized, so that no event is handled before zk is set.
    private synchronized void connect() throws IOException {
        zk = new ZooKeeper(Playground.hosts(), 10_000, this);
    }

    @Override
    public synchronized void process(WatchedEvent event) {
        try {
            if (event.getState() == KeeperState.Expired) {
                connect();
            } else if (event.getState() == KeeperState.SyncConnected) {
                if (event.getType() == EventType.None) {
                    // Just connected: watch first, and then read.
                    zk.addWatch("/w", this, AddWatchMode.PERSISTENT);
                }
                byte[] data = zk.getData("/w", false, null);
                seen.add(new String(data, UTF_8));
            }
        } catch (NoNodeException | ConnectionLossException
                | SessionExpiredException e) {
            // Another event will follow when that changes.
        } catch (KeeperException | InterruptedException | IOException e) {
            throw new IllegalStateException("cannot follow /w", e);
        }
    }
}
