import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client B. It publishes each new "host:port" that it is given. */
public class Publisher {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        for (String address : args) {
            String[] parts = address.split(":");
            zk.delete("/db/ready", -1);
            zk.setData("/db/host", parts[0].getBytes(UTF_8), -1);
            zk.setData("/db/port", parts[1].getBytes(UTF_8), -1);
            zk.create("/db/ready", null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
