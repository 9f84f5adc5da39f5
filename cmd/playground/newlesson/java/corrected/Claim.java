import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Claim {
    /** Returns true if this client is the one to deploy. */
    static boolean tryClaim(ZooKeeper zk) throws Exception {
        try {
            zk.create("/deploying", null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
            return true;
        } catch (KeeperException.NodeExistsException e) {
            return false;
        }
    }
}
