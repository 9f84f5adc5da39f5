import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Idle {
    public static void main(String[] args) throws Exception {
        new ZooKeeper(Playground.hosts(), 4_000, null);
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
