import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.List;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Writer {
    public static void main(String[] args) throws Exception {
        // In real code, hosts() is "zk1:2181,zk2:2181,zk3:2181".
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        try {
            zk.create("/alive", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }

        for (String value : List.of("a", "b", "c", "d")) {
            try {
                zk.setData("/config", value.getBytes(UTF_8), -1);
            } catch (KeeperException e) {
                System.out.println(e.getMessage());
            }
        }
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
