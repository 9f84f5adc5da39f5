import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** One copy of a service, which counts one visit. */
public class Visits {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new Counter(zk).addOne();
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
