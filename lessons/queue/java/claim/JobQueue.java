import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.KeeperException.NodeExistsException;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class JobQueue {
    private static final String JOBS = "/jobs";
    private static final String CLAIMS = "/claims";
    private final ZooKeeper zk;
    private final Semaphore changed = new Semaphore(0);
    private final Watcher watcher = event -> changed.release();

    public JobQueue(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Does jobs for ever, oldest first. */
    public void consume(Consumer<String> work) throws Exception {
        while (true) {
            changed.drainPermits();
            List<String> names = zk.getChildren(JOBS, watcher);
            Collections.sort(names);
            for (String name : names) {
                take(JOBS + "/" + name, CLAIMS + "/" + name, work);
            }
            changed.acquire(); // waits for any event since the list
        }
    }

    private void take(String path, String claim, Consumer<String> work)
            throws KeeperException, InterruptedException {
        try {
            zk.create(claim, null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        } catch (NodeExistsException e) {
            // Look at this job again when its claim has gone.
            if (zk.exists(claim, watcher) == null) {
                changed.release();
            }
            return;
        }
        try {
            byte[] job = zk.getData(path, false, null);
            work.accept(new String(job, UTF_8));
            zk.delete(path, -1);
        } catch (NoNodeException e) {
            // Another consumer has finished this job.
        } finally {
            zk.delete(claim, -1);
        }
    }
}
