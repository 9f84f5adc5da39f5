import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client B. It changes /c. */
public class Updater {
    private static ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        if (args.length == 0) {
            set("v1");
            set("v2");
            set("v3");
            replace("v4");
        } else { // a fix is checked against these changes too
            replace("v4");
            replace("v5");
            set("v6");
        }

        Thread.sleep(Long.MAX_VALUE);
    }

    private static void set(String value) throws Exception {
        zk.setData("/c", value.getBytes(UTF_8), -1);
    }

    private static void replace(String value) throws Exception {
        zk.delete("/c", -1);
        zk.create("/c", value.getBytes(UTF_8),
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
    }
}
