import java.util.List;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Keeps a list of the providers' addresses. */
public class Consumer implements Watcher {
    private final ZooKeeper zk;
    private volatile List<String> listed;

    private Consumer(ZooKeeper zk) {
        this.zk = zk;
    }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        Consumer consumer = new Consumer(zk);
        consumer.reload();

        Thread.sleep(Long.MAX_VALUE);
    }

    @Override
    public void process(WatchedEvent event) {
        reload();
    }

    private synchronized void reload() {
        try {
            listed = zk.getChildren("/providers", this);
        } catch (KeeperException | InterruptedException e) {
            System.out.println(e.getMessage());
        }
    }
}
