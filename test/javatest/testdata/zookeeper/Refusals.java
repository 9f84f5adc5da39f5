import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.WatcherType;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Refusals {
    interface Call {
        void make() throws Exception;
    }

    static void attempt(Call call) {
        try {
            call.make();
            System.out.println("done");
        } catch (KeeperException e) {
            System.out.println(e + " | " + e.code() + " " + e.code().intValue() + " " + e.getPath() + " " + e.getResults());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, null);
        zk.create("/a", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        zk.create("/a/e", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        attempt(() -> zk.create("/a", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT));
        attempt(() -> zk.create("/b/c", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT));
        attempt(() -> zk.create("/a/e/f", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT));
        attempt(() -> zk.create("/b", null, null, CreateMode.PERSISTENT));
        attempt(() -> zk.create("/b", null, new ArrayList<>(), CreateMode.PERSISTENT));
        attempt(() -> zk.create("/b", null, List.of(Ids.OPEN_ACL_UNSAFE.get(0)), CreateMode.PERSISTENT));
        attempt(() -> zk.create("/b", null, Ids.CREATOR_ALL_ACL, CreateMode.PERSISTENT));
        attempt(() -> zk.create("b", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT));
        attempt(() -> zk.create("/b/", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT));
        attempt(() -> zk.delete("/a", -1));
        attempt(() -> zk.delete("/a/e", 3));
        attempt(() -> zk.delete("/b", -1));
        attempt(() -> zk.delete("/", -1));
        attempt(() -> zk.setData("/a", null, 1));
        attempt(() -> zk.setData("/b", null, -1));
        attempt(() -> zk.setACL("/a", Ids.READ_ACL_UNSAFE, 4));
        attempt(() -> zk.getData("/b", false, null));
        attempt(() -> zk.getChildren("/b", false));
        attempt(() -> zk.getACL("/b", null));
        attempt(() -> zk.getAllChildrenNumber("/b"));
        attempt(() -> zk.exists(null, false));
        attempt(() -> zk.exists("/a", true));
        attempt(() -> zk.addWatch("/a", AddWatchMode.PERSISTENT));
        attempt(() -> zk.removeWatches("/a", null, WatcherType.Any, false));
        attempt(() -> zk.removeAllWatches("/a", WatcherType.Any, false));
        zk.close();
        attempt(() -> zk.exists("/a", false));
        attempt(() -> zk.getEphemerals());
        attempt(() -> zk.transaction().check("/a", 0).commit());
        attempt(() -> zk.addAuthInfo("digest", new byte[1]));
        attempt(() -> System.out.println(zk.whoAmI()));
        attempt(zk::close);
    }
}
