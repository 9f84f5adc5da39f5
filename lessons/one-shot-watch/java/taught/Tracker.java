import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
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
        System.out.println("it changed");
        read();
    }

    // Two threads call this, so it is synchronized.
    private synchronized void read() {
        try {
            byte[] data = zk.getData("/c", this, null);
            listener.accept(new String(data, UTF_8));
        } catch (KeeperException | InterruptedException e) {
            System.out.println("error logged");
        }
    }
}
