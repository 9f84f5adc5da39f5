import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;
import playground.Playground;

public class Remover {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        Stat stat = zk.exists("/path/to/node", false);
        try {
            if (stat != null) {
                zk.delete("/path/to/node", stat.getVersion());
            }
            System.out.println("success");
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
