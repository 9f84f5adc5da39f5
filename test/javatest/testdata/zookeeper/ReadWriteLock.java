import java.util.Comparator;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class ReadWriteLock {
    static final BlockingQueue<String> granted = new LinkedBlockingQueue<>();

    /** A reader waits for the last writer before it, and a writer for whoever is before it. */
    static void await(ZooKeeper zk, String mine) {
        zk.getChildren("/rw", false, (rc, path, ctx, children) -> {
            children.sort(Comparator.comparing(name -> name.substring(name.indexOf('-'))));
            String blocker = children.subList(0, children.indexOf(mine)).stream()
                .filter(name -> mine.startsWith("write") || name.startsWith("write")).reduce((a, b) -> b).orElse(null);
            if (blocker == null) {
                granted.add(mine);
                return;
            }
            zk.getData("/rw/" + blocker, event -> await(zk, mine), (code, p, c, data, stat) -> {
                if (code == Code.NONODE.intValue()) await(zk, mine);
            }, null);
        }, null);
    }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, null);
        zk.create("/rw", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        for (String kind : "read read write read read read write".split(" ")) {
            await(zk, zk.create("/rw/" + kind + "-", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL).substring(4));
        }
        for (int together : new int[] {2, 1, 3, 1}) {
            SortedSet<String> holders = new TreeSet<>();
            while (holders.size() < together) holders.add(granted.take());
            System.out.println(holders + " and " + granted.poll(30, TimeUnit.MILLISECONDS));
            for (String holder : holders) zk.delete("/rw/" + holder, -1);
        }
        zk.close();
    }
}
