import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Checks a fix: a busy copy, which can win many times in a row. */
public class Rush {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            new Counter(zk).addOne();
        }
        Thread.sleep(Long.MAX_VALUE);
    }
}
