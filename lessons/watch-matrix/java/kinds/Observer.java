import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client A. It sets both kinds of watch on /g. */
public class Observer {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        Watcher watcher = event ->
            System.out.println(event.getType() + " " + event.getPath());
        zk.getData("/g", watcher, null);
        zk.getChildren("/g", watcher);

        Thread.sleep(Long.MAX_VALUE);
    }
}
