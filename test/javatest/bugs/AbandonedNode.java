import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

/** An attempt that gives up leaves its node in the queue, ahead of the next attempt. */
public class AbandonedNode {
    static ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper("localhost:2181", 30_000, event -> { });
        if (!attempt(false)) attempt(true);
        zk.close();
    }

    static boolean attempt(boolean patient) throws Exception {
        String mine = zk.create("/locks/n-", new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        if (!awaitTurn(mine, patient)) {
            //+ zk.delete(mine, -1);
            return false;
        }
        Playground.enter("lock");
        Playground.leave("lock");
        zk.delete(mine, -1);
        return true;
    }

    static boolean awaitTurn(String mine, boolean patient) throws Exception {
        for (String ahead; (ahead = ahead(mine)) != null; ) {
            if (!patient) return false;
            CountDownLatch gone = new CountDownLatch(1);
            if (zk.exists(ahead, event -> gone.countDown()) != null) gone.await();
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
