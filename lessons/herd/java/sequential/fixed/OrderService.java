import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** One copy of the service. It handles one web request. */
public class OrderService {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new QueueLock(zk).runLocked(OrderService::takeOrderId);

        // The service goes on running, and so does its session.
        Thread.sleep(Long.MAX_VALUE);
    }

    private static void takeOrderId() {
        Playground.enter("order id");
        // Only one copy at a time may be here.
        Playground.leave("order id");
    }
}
