import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Clients A and C: they wait for as long as it takes. */
public class BatchJob {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        String me = zk.create("/locks/lock-", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        try {
            awaitTurn(zk, me.substring("/locks/".length()));
            Playground.enter("stock");
            if (args.length > 0) { // Only when a fix is checked.
                Playground.store.set("held", "yes");
                Playground.store.await("answered");
            }
            Playground.leave("stock");
        } finally {
            zk.delete(me, -1);
        }

        // The service goes on running, and so does its session.
        Thread.sleep(Long.MAX_VALUE);
    }

    private static void awaitTurn(ZooKeeper zk, String me)
            throws KeeperException, InterruptedException {
        while (true) {
            List<String> queue = zk.getChildren("/locks", false);
            Collections.sort(queue);
            int place = queue.indexOf(me);
            if (place < 0) {
                throw new IllegalStateException(me + " was deleted");
            }
            if (place == 0) {
                return;
            }
            String ahead = "/locks/" + queue.get(place - 1);
            CountDownLatch woken = new CountDownLatch(1);
            if (zk.exists(ahead, event -> woken.countDown()) != null) {
                woken.await();
            }
        }
    }
}
