import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.ConnectionLossException;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

/** Follows one setting for as long as the session lasts. */
public class Setting implements Watcher {
    private final ZooKeeper zk;
    private final String path;
    private final Consumer<String> listener;
    private long newest = -1;

    Setting(ZooKeeper zk, String path, Consumer<String> listener) {
        this.zk = zk;
        this.path = path;
        this.listener = listener;
    }

    @Override
    public void process(WatchedEvent event) {
        if (event.getType() != EventType.None) {
            read();
        }
    }

    public void read() {
        try {
            do {
                try {
                    Stat stat = new Stat();
                    use(zk.getData(path, this, stat), stat);
                    return;
                } catch (NoNodeException e) {
                    // Keep the last value, and watch with exists.
                }
            } while (zk.exists(path, this) != null);
        } catch (ConnectionLossException e) {
            read(); // no watch was left
        } catch (KeeperException | InterruptedException e) {
            throw new IllegalStateException("cannot read " + path, e);
        }
    }

    // Two threads read, so an older value can come second.
    private synchronized void use(byte[] data, Stat stat) {
        if (stat.getMzxid() > newest) {
            newest = stat.getMzxid();
            listener.accept(new String(data, UTF_8));
        }
    }
}
