import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.Watcher.WatcherType;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZKUtil;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class PersistentWatches {
    static void change(ZooKeeper zk, String root) throws Exception {
        zk.create(root, null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.setData(root, null, -1);
        zk.create(root + "/a", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.create(root + "/a/b", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.setData(root + "/a/b", null, -1);
        ZKUtil.deleteRecursive(zk, root);
    }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, System.out::println);
        zk.addWatch("/flat", AddWatchMode.PERSISTENT);
        change(zk, "/flat");
        zk.removeAllWatches("/flat", WatcherType.Any, false);
        change(zk, "/flat");

        Watcher deep = event -> System.out.println("deep " + event.getType() + " " + event.getPath());
        zk.addWatch("/deep", deep, AddWatchMode.PERSISTENT_RECURSIVE, (rc, path, ctx) -> System.out.println(rc + " " + path + " " + ctx), "added");
        change(zk, "/deep");
        zk.removeWatches("/deep", deep, WatcherType.Any, false);
        change(zk, "/deep");
        zk.close(5000);
    }
}
