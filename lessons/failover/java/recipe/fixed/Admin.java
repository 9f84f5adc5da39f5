import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client B. */
public class Admin {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.setData("/config", "new".getBytes(UTF_8), -1);
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
