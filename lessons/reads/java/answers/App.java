import java.util.List;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;
import playground.Playground;

public class App {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        for (String path :
                List.of("/full", "/empty", "/null", "/missing")) {
            Stat stat = zk.exists(path, false);
            try {
                byte[] data = zk.getData(path, false, null);
            } catch (NoNodeException e) {
                System.out.println(e.getMessage());
            }
            try {
                List<String> names = zk.getChildren(path, false);
            } catch (NoNodeException e) {
                System.out.println(e.getMessage());
            }
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
