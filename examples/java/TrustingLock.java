// A lock with a mistake that many tutorials make: woken by a deletion, it enters without looking at the queue again.
// It works until a client that is still waiting crashes.
//
//   playground run TrustingLock.java --clients 3 --node /locks
//   playground check TrustingLock.java --clients 3 --node /locks --faults 1

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class TrustingLock {
    static final String QUEUE = "/locks";

    public static void main(String[] args) throws Exception {
        try (ZooKeeper zk = new ZooKeeper("127.0.0.1:2181", 10_000, event -> {})) {
            String me = zk.create(QUEUE + "/lock-", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
            List<String> queue = zk.getChildren(QUEUE, false);
            Collections.sort(queue);
            int place = queue.indexOf(me.substring(QUEUE.length() + 1));
            if (place > 0) {
                CountDownLatch gone = new CountDownLatch(1);
                if (zk.exists(QUEUE + "/" + queue.get(place - 1), event -> gone.countDown()) != null) {
                    gone.await();
                }
            }
            Playground.enter("orders");
            System.out.println(Playground.name() + " holds the lock");
            Playground.leave("orders");
        }
    }
}
