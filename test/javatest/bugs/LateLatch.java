import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

/** The event can come before there is a latch for it to open. */
public class LateLatch {
    static ZooKeeper zk;
    static volatile CountDownLatch gone;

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
            //+ gone = new CountDownLatch(1);
            if (zk.exists(ahead, LateLatch::wake) == null) continue;
            gone = new CountDownLatch(1); //-
            gone.await();
        }
    }

    static void wake(WatchedEvent event) {
        if (gone != null) gone.countDown();
    }

    /** The node just before this one, or null if it is the first. */
    static String ahead(String mine) throws Exception {
        List<String> queue = zk.getChildren("/locks", false);
        Collections.sort(queue);
        int place = queue.indexOf(mine.substring("/locks/".length()));
        return place == 0 ? null : "/locks/" + queue.get(place - 1);
    }
}
