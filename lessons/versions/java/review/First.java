import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class First {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        byte[] hello = "hello".getBytes(UTF_8);
        zk.create("/note", hello, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        zk.setData("/note", hello, -1);
        try {
            zk.delete("/note", 0);
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
        zk.close();
    }
}
