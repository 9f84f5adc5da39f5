import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Op;
import org.apache.zookeeper.OpResult;
import org.apache.zookeeper.Watcher.WatcherType;
import org.apache.zookeeper.ZKUtil;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Chroot {
    public static void main(String[] args) throws Exception {
        BlockingQueue<String> seen = new LinkedBlockingQueue<>();
        ZooKeeper outer = new ZooKeeper(args[0], 10000, null);
        ZooKeeper inner = new ZooKeeper(args[0] + "/team/app", 10000, event -> seen.add(event.getType() + " " + event.getPath()));
        System.out.println(seen.take() + " " + inner.exists("/", true));
        try {
            inner.create("/a", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
        outer.create("/team", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        outer.create("/team/app", "root".getBytes(), Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        System.out.println(seen.take() + " " + new String(inner.getData("/", false, null)));

        inner.addWatch("/", AddWatchMode.PERSISTENT_RECURSIVE);
        System.out.println(inner.create("/a-", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL));
        System.out.println(seen.take());
        inner.create("/b", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT, (rc, path, ctx, name) -> seen.add(path + " as " + name), null);
        System.out.println(seen.take() + ", " + seen.take());
        System.out.println(inner.getChildren("/", false) + " " + ZKUtil.listSubTreeBFS(outer, "/team"));

        // These two show the server's paths.
        OpResult made = inner.multi(List.of(Op.create("/c", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT))).get(0);
        System.out.println(((OpResult.CreateResult) made).getPath().endsWith("/team/app/c") + " " + seen.take());
        System.out.println(inner.getEphemerals().get(0).endsWith("/team/app/a-0000000000"));

        System.out.println(inner.create("/", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT_SEQUENTIAL) + " " + outer.getChildren("/team", false));
        inner.removeAllWatches("/", WatcherType.Any, false);
        System.out.println(seen.take());
        inner.close();
        outer.close();
    }
}
