import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Saves an order, and then tells the warehouse. */
public class Shop {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.create("/orders/42", args[0].getBytes(UTF_8),
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        // A message that does not go through ZooKeeper,
        // such as an HTTP call.
        Playground.store.set("message", "/orders/42");

        Thread.sleep(Long.MAX_VALUE);
    }
}
