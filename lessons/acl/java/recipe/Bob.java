import java.util.List;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Bob {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        for (String path : List.of("/vault", "/vault/key")) {
            try {
                zk.getData(path, false, null);
            } catch (KeeperException e) {
                System.out.println(e.getMessage());
            }
        }
        try {
            zk.delete("/diary", -1);
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
