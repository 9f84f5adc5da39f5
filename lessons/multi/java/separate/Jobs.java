import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;

public class Jobs {
    private final ZooKeeper zk;

    public Jobs(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Moves the job to /doing/WORKER, unless someone else has it. */
    public void take(String worker)
            throws KeeperException, InterruptedException {
        try {
            zk.delete("/todo/job", -1);
            zk.create("/doing/" + worker, "job".getBytes(UTF_8),
                OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        } catch (KeeperException.NoNodeException e) {
            System.out.println("Another worker has the job.");
        }
    }
}
