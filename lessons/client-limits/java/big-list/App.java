import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    // Six huge names stand in for the tens of thousands
    // of short ones in a real queue.
    static final String PADDING = "x".repeat(200_000);

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        for (int i = 0; i < 5; i++) {
            add(zk, i);
        }
        zk.getChildren("/queue", false);
        add(zk, 5);
        try {
            zk.getChildren("/queue", false);
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
        zk.getAllChildrenNumber("/queue");
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }

    static void add(ZooKeeper zk, int i) throws Exception {
        zk.create("/queue/" + i + PADDING, null,
            OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
    }
}
