import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client B, which watches client A's node. */
public class Lookout {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.exists("/a", event -> System.out.println(event.getType()));
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
