import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        for (int i = 0; i < 5; i++) {
            zk.create("/locks/orderIdLock", null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT_SEQUENTIAL);
        }
        System.out.println(zk.getChildren("/locks", false));

        Thread.sleep(Long.MAX_VALUE);
    }
}
