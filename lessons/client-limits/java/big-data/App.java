import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        for (int size : new int[] {1_000, 1_000_000, 1_048_576}) {
            try {
                zk.setData("/blob", "x".repeat(size).getBytes(UTF_8), -1);
            } catch (KeeperException e) {
                System.out.println(e.getMessage());
            }
        }
        zk.exists("/blob", false);
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
