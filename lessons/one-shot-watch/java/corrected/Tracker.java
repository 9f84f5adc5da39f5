import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.ConnectionLossException;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooKeeper;

/** Gives the listener the value of /c, and each new value. */
public class Tracker implements Watcher {
    private final ZooKeeper zk;
    private final Consumer<String> listener;

    public Tracker(ZooKeeper zk, Consumer<String> listener) {
        this.zk = zk;
        this.listener = listener;
    }

    public void start() throws Exception {
        read();
    }

    @Override
    public void process(WatchedEvent event) {
        if (event.getType() != EventType.None) {
            read();
        }
    }

    // Two threads call this, so it is synchronized.
    private synchronized void read() {
        while (true) {
            try {
                readAndWatch();
                return;
            } catch (ConnectionLossException e) {
                // No watch was left, so try again.
            } catch (KeeperException | InterruptedException e) {
                throw new IllegalStateException("cannot follow /c", e);
            }
        }
    }

    private void readAndWatch()
            throws KeeperException, InterruptedException {
        do {
            try {
                byte[] data = zk.getData("/c", this, null);
                listener.accept(new String(data, UTF_8));
                return;
            } catch (NoNodeException e) {
                // Only exists can watch a missing node. If the
                // node is already back, go round and read it.
            }
        } while (zk.exists("/c", this) != null);
    }
}
