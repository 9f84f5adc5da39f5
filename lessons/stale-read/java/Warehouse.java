import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Waits for the shop's message, and then reads the order. */
public class Warehouse {
    private static String read;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        String path = Playground.store.await("message");
        try {
            read = new Orders(zk).read(path);
        } catch (KeeperException.NoNodeException e) {
            read = "NoNode";
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
