import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Reader {
    public static void main(String[] args) throws Exception {
        boolean canBeReadOnly = true;
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null,
            canBeReadOnly);
        zk.getData("/note", false, null);
        try {
            zk.setData("/note", "new".getBytes(UTF_8), -1);
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
