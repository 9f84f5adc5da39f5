import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class IdGenerator {
    private static final String PREFIX = "/ids/order-";
    private final ZooKeeper zk;

    public IdGenerator(ZooKeeper zk) {
        this.zk = zk;
    }

    public long nextId() throws Exception {
        // No two children of a node get the same number.
        String path = zk.create(PREFIX, null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        zk.delete(path, -1); // The number is not used again.
        return Long.parseLong(path.substring(PREFIX.length()));
    }
}
