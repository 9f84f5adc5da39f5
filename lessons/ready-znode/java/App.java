import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client A. It needs the database's address in order to start. */
public class App {
    private static String address;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        address = new DbConfig(zk).read();

        Thread.sleep(Long.MAX_VALUE);
    }
}
