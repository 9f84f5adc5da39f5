import java.util.Collections;
import java.util.List;
import org.apache.zookeeper.*;

/** A notify that comes between the watch and the wait wakes nobody. */
public class LostNotify {
    static ZooKeeper zk;
    static final Object monitor = new Object();

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper("localhost:2181", 30_000, event -> { });
        String mine = zk.create("/locks/n-", new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        awaitTurn(mine);
        Playground.enter("lock");
        Playground.leave("lock");
        zk.delete(mine, -1);
        zk.close();
    }

    static void awaitTurn(String mine) throws Exception {
        for (String ahead; (ahead = ahead(mine)) != null; ) {
            if (zk.exists(ahead, LostNotify::wake) == null) continue; //-
            synchronized (monitor) {
                //+ if (zk.exists(ahead, LostNotify::wake) == null) continue;
                monitor.wait();
            }
        }
    }

    static void wake(WatchedEvent event) {
        synchronized (monitor) {
            monitor.notifyAll();
        }
    }

    /** The node just before this one, or null if it is the first. */
    static String ahead(String mine) throws Exception {
        List<String> queue = zk.getChildren("/locks", false);
        Collections.sort(queue);
        int place = queue.indexOf(mine.substring("/locks/".length()));
        return place == 0 ? null : "/locks/" + queue.get(place - 1);
    }
}
