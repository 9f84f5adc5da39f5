import org.apache.zookeeper.*;

/** Two processes can both see that the parent is missing. */
public class ParentRace {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper("localhost:2181", 30_000, event -> { });
        if (zk.exists("/app", false) == null) {
            //+ try {
            zk.create("/app", new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            //+ } catch (KeeperException.NodeExistsException another) { }
        }
        zk.close();
    }
}
