import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client A. It tries to watch /x and the children of /g. */
public class Observer {
    private static final Watcher WATCHER = event -> list();
    private static ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        try {
            zk.getData("/x", WATCHER, null);
        } catch (NoNodeException e) {
            System.out.println(e.getMessage());
        }
        list();

        Thread.sleep(Long.MAX_VALUE);
    }

    private static void list() {
        try {
            System.out.println(zk.getChildren("/g", WATCHER));
        } catch (KeeperException | InterruptedException e) {
            e.printStackTrace();
        }
    }
}
