import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Registers an address. Given a second one, it then moves there. */
public class Provider {
    private static String published;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        try {
            String node = zk.create("/servers/shop-",
                args[0].getBytes(UTF_8),
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
            if (args.length > 1) {
                zk.setData(node, args[1].getBytes(UTF_8), -1);
            }
            published = args[args.length - 1];
        } catch (KeeperException.ConnectionLossException
                | KeeperException.SessionExpiredException e) {
            // This lesson is about the consumer, so we just stop.
            System.out.println(e.getMessage());
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
