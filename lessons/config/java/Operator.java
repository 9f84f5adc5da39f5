import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client Ops. It changes the colour twice. */
public class Operator {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        set(zk, "green");
        set(zk, "red");

        Thread.sleep(Long.MAX_VALUE);
    }

    private static void set(ZooKeeper zk, String colour)
            throws KeeperException, InterruptedException {
        try {
            zk.setData("/config/colour", colour.getBytes(UTF_8), -1);
        } catch (KeeperException.ConnectionLossException e) {
            set(zk, colour); // it is safe to write this twice
        }
    }
}
