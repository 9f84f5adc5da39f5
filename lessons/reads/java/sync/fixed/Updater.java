import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client B. It writes /note twice. */
public class Updater {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.setData("/note", "second".getBytes(UTF_8), -1);
        zk.setData("/note", "third".getBytes(UTF_8), -1);

        Thread.sleep(Long.MAX_VALUE);
    }
}
