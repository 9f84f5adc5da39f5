import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client A. */
public class Reader {
    public static void main(String[] args) throws Exception {
        boolean canBeReadOnly = true;
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null,
            canBeReadOnly);
        try {
            zk.getData("/config", false, null);
            zk.setData("/config", "new".getBytes(UTF_8), -1);
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
