import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Worker {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new Jobs(zk).take(Playground.name());
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
