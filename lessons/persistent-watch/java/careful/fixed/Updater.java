import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client B. It changes /w. */
public class Updater {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        for (String value : List.of("v1", "v2", "v3")) {
            zk.setData("/w", value.getBytes(UTF_8), -1);
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
