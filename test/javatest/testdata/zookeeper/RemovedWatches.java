import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.Watcher.WatcherType;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class RemovedWatches {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, null);
        Watcher kept = event -> System.out.println("kept " + event), dropped = event -> System.out.println("dropped " + event);
        AsyncCallback.VoidCallback print = (rc, path, ctx) -> System.out.println(ctx + " " + Code.get(rc) + " " + path);
        zk.create("/r", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.getData("/r", kept, null);
        zk.getData("/r", dropped, null);
        zk.getChildren("/r", dropped);
        zk.removeWatches("/r", dropped, WatcherType.Data, false);
        zk.removeWatches("/r", dropped, WatcherType.Data, true, print, "twice");
        zk.removeWatches("/r", kept, WatcherType.Children, false, print, "another's");
        zk.removeAllWatches("/r", WatcherType.Children, false, print, "children");
        zk.setData("/r", null, -1);
        zk.create("/r/c", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.exists("/absent", dropped);
        zk.removeAllWatches("/absent", WatcherType.Data, true);
        zk.removeAllWatches("/absent", WatcherType.Any, false, print, "none left");
        zk.create("/absent", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.close(5000);
    }
}
