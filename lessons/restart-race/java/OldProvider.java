import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** For the Fix stage: an earlier process that is still alive. */
public class OldProvider {
    private static boolean serving;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        try {
            zk.create(Provider.PATH, null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
            serving = true;
            // This call stands for finishing its last requests.
            zk.exists(Provider.PATH, false);
            serving = false;
        } catch (KeeperException.NodeExistsException e) {
            // The new process was first.
        }
        zk.close();
    }
}
