import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client C. It sets the data of /p, and then adds a child. */
public class Changer {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        try {
            zk.setData("/p", "ppp".getBytes(UTF_8), -1);
            zk.create("/p/c", null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        } catch (NoNodeException e) {
            System.out.println("/p has gone");
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
