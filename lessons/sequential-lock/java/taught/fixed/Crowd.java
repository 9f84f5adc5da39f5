import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Checks a fix with three clients, in a way that keeps the search small. */
public class Crowd {
    private static volatile boolean worked;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new QueueLock(zk).runLocked(() -> {
            Playground.enter("order id");
            Playground.leave("order id");
            worked = true;
        });
        if (!worked) {
            throw new IllegalStateException(
                "runLocked returned before the work had run");
        }
        Thread.sleep(Long.MAX_VALUE);
    }
}
