import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Registration {
    private final ZooKeeper zk;

    public Registration(ZooKeeper zk) {
        this.zk = zk;
    }

    public void register(String path) throws Exception {
        try {
            zk.create(path, null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        } catch (KeeperException.NodeExistsException e) {
            System.out.println("already registered");
        }
    }
}
