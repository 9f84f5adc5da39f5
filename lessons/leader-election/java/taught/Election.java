import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Election {
    private static final String ROOT = "/path/to/election";
    private final ZooKeeper zk;

    public Election(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Returns when this candidate has become the leader. */
    public void awaitLeadership() throws Exception {
        while (true) {
            String path = zk.create(ROOT + "/node-", null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
            String me = path.substring(ROOT.length() + 1);
            List<String> queue = zk.getChildren(ROOT, false);
            Collections.sort(queue);
            int place = queue.indexOf(me);
            if (place == 0) {
                return;
            }
            String ahead = ROOT + "/" + queue.get(place - 1);
            CountDownLatch woken = new CountDownLatch(1);
            if (zk.exists(ahead, event -> woken.countDown()) != null) {
                woken.await();
            }
        }
    }
}
