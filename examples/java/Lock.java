// Takes a lock with ZooKeeper's own Java client, holds it for a while and lets go.
//
//   java -cp /usr/share/java/zookeeper.jar:/usr/share/java/slf4j-nop.jar Lock.java [HOSTS [SECONDS]]

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Lock {
    static final String QUEUE = "/locks";

    public static void main(String[] args) throws Exception {
        String hosts = args.length > 0 ? args[0] : "127.0.0.1:2181";
        int seconds = args.length > 1 ? Integer.parseInt(args[1]) : 10;

        try (ZooKeeper zk = new ZooKeeper(hosts, 10_000, event -> {})) {
            try {
                zk.create(QUEUE, null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            } catch (KeeperException.NodeExistsException someoneWasFirst) {
                // Just as good.
            }
            String me = zk.create(QUEUE + "/lock-", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
            awaitTurn(zk, me.substring(QUEUE.length() + 1));
            System.out.println("holding the lock");
            Thread.sleep(seconds * 1000L);
            zk.delete(me, -1);
            System.out.println("released");
        }
    }

    static void awaitTurn(ZooKeeper zk, String me) throws Exception {
        while (true) {
            List<String> queue = zk.getChildren(QUEUE, false);
            // Other clients name their nodes in other ways, so only the number counts.
            Collections.sort(queue, (a, b) -> number(a).compareTo(number(b)));
            int place = queue.indexOf(me);
            if (place < 0) {
                throw new IllegalStateException(me + " has been deleted");
            }
            if (place == 0) {
                return;
            }
            CountDownLatch changed = new CountDownLatch(1);
            try {
                zk.getData(QUEUE + "/" + queue.get(place - 1), event -> changed.countDown(), null);
                changed.await();
            } catch (KeeperException.NoNodeException alreadyGone) {
                // Look at the queue again.
            }
        }
    }

    static String number(String name) {
        return name.substring(Math.max(name.length() - 10, 0));
    }
}
