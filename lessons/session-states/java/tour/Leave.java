import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Leave {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.close();
        try {
            zk.exists("/", false);
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
    }
}
