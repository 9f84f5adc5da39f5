import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.ConnectionLossException;
import org.apache.zookeeper.KeeperException.SessionExpiredException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client B. It changes /w and its children. */
public class Updater {
    private static boolean gaveUp;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        try {
            if (args.length == 0) {
                zk.setData("/w", "w2".getBytes(UTF_8), -1);
                zk.create("/w/c", "c1".getBytes(UTF_8),
                    Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
                zk.setData("/w/c", "c2".getBytes(UTF_8), -1);
                zk.delete("/w/a", -1);
            } else { // a fix is checked against this change too
                zk.setData("/w/a", "a2".getBytes(UTF_8), -1);
            }
        } catch (ConnectionLossException | SessionExpiredException e) {
            gaveUp = true;
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
