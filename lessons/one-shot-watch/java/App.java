import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client A. It wants the latest value of /c. */
public class App {
    private static volatile String latest;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new Tracker(zk, value -> latest = value).start();

        Thread.sleep(Long.MAX_VALUE);
    }
}
