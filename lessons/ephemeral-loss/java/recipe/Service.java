import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Service {
    public static void main(String[] args) throws Exception {
        int timeoutMillis = 10_000;
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), timeoutMillis, null);

        // Say "I am here", for as long as this session lasts.
        zk.create("/servers/" + Playground.name(), null,
            OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);

        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
