// Three threads, each with a session of its own, take turns to lead. A leader steps down after a second.
//
//   playground run Election.java --stdout
//   java -cp /usr/share/java/zookeeper.jar:/usr/share/java/slf4j-nop.jar Election.java [HOSTS]

import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Election {
    static final String LEADER = "/leader";

    public static void main(String[] args) {
        String hosts = args.length > 0 ? args[0] : "127.0.0.1:2181";
        for (String name : new String[] {"east", "west", "north"}) {
            new Thread(() -> stand(hosts, name), name).start();
        }
    }

    static void stand(String hosts, String name) {
        try (ZooKeeper zk = new ZooKeeper(hosts, 10_000, event -> {})) {
            while (!wins(zk, name)) {
                CountDownLatch changed = new CountDownLatch(1);
                if (zk.exists(LEADER, event -> changed.countDown()) != null) {
                    changed.await();
                }
            }
            System.out.println(name + " leads");
            Thread.sleep(1000);
            System.out.println(name + " steps down");
        } catch (Exception e) {
            throw new IllegalStateException(name + " has left the election", e);
        }
    }

    static boolean wins(ZooKeeper zk, String name) throws KeeperException, InterruptedException {
        try {
            zk.create(LEADER, name.getBytes(), Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
            return true;
        } catch (KeeperException.NodeExistsException someoneLeads) {
            return false;
        }
    }
}
