import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.zookeeper.*;

/** A wait that times out has not got the lock. */
public class IgnoredTimeout {
    static ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper("localhost:2181", 30_000, event -> { });
        String mine = zk.create("/locks/n-", new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        if (awaitTurn(mine)) {
            Playground.enter("lock");
            Playground.leave("lock");
        }
        zk.delete(mine, -1);
        zk.close();
    }

    static boolean awaitTurn(String mine) throws Exception {
        for (String ahead; (ahead = ahead(mine)) != null; ) {
            CountDownLatch gone = new CountDownLatch(1);
            if (zk.exists(ahead, event -> gone.countDown()) != null && !gone.await(1, TimeUnit.SECONDS)) {
                break; //-
                //+ return false;
            }
        }
        return true;
    }

    /** The node just before this one, or null if it is the first. */
    static String ahead(String mine) throws Exception {
        List<String> queue = zk.getChildren("/locks", false);
        Collections.sort(queue);
        int place = queue.indexOf(mine.substring("/locks/".length()));
        return place == 0 ? null : "/locks/" + queue.get(place - 1);
    }
}
