import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    static int asked;
    static int granted;

    public static void main(String[] args) throws Exception {
        asked = Integer.parseInt(args[0]);
        CountDownLatch connected = new CountDownLatch(1);
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), asked,
            event -> connected.countDown());

        connected.await();
        granted = zk.getSessionTimeout();
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
