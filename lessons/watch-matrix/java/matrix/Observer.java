import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Clients A, B and C. Each watches /p with another call. */
public class Observer {
    private static final Watcher WATCHER = event -> watch();
    private static ZooKeeper zk;
    private static String call;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        call = args[0];
        if (!watch()) {
            watch(); // try once more
        }

        Thread.sleep(Long.MAX_VALUE);
    }

    private static boolean watch() {
        try {
            switch (call) {
                case "exists" -> zk.exists("/p", WATCHER);
                case "getData" -> zk.getData("/p", WATCHER, null);
                default -> zk.getChildren("/p", WATCHER);
            }
            return true;
        } catch (KeeperException | InterruptedException e) {
            System.out.println(e.getMessage());
            return false;
        }
    }
}
