import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Checks a fix with more clients, whose work never fails. */
public class Crowd {
    private static volatile boolean worked;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new NameLock(zk).runLocked(() -> {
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
