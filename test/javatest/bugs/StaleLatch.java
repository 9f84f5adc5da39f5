import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

/** A latch that has opened once does not hold anyone back the second time. Its twin is sound for two processes. */
public class StaleLatch {
    static ZooKeeper zk;
    static CountDownLatch gone = new CountDownLatch(1);

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper("localhost:2181", 30_000, event -> { });
        for (int round = 0; round < 2; round++) {
            String mine = zk.create("/locks/n-", new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
            awaitTurn(mine);
            Playground.enter("lock");
            Playground.leave("lock");
            zk.delete(mine, -1);
        }
        zk.close();
    }

    static void awaitTurn(String mine) throws Exception {
        String ahead = ahead(mine);
        //+ gone = new CountDownLatch(1);
        CountDownLatch latch = gone;
        if (ahead != null && zk.exists(ahead, event -> latch.countDown()) != null) latch.await();
    }

    /** The node just before this one, or null if it is the first. */
    static String ahead(String mine) throws Exception {
        List<String> queue = zk.getChildren("/locks", false);
        Collections.sort(queue);
        int place = queue.indexOf(mine.substring("/locks/".length()));
        return place == 0 ? null : "/locks/" + queue.get(place - 1);
    }
}
