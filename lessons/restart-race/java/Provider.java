import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** A provider. Its node is named after its address. */
public class Provider {
    static final String PATH = "/providers/10.0.0.5:8080";

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new Registration(zk).register(PATH);

        // The provider now serves its callers.
        Thread.sleep(Long.MAX_VALUE);
    }
}
