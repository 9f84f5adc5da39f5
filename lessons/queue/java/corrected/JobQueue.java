import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.ZooKeeper;

public class JobQueue {
    private static final String JOBS = "/jobs";
    private final ZooKeeper zk;

    public JobQueue(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Does jobs for ever, oldest first. */
    public void consume(Consumer<String> work) throws Exception {
        while (true) {
            CountDownLatch changed = new CountDownLatch(1);
            List<String> names =
                zk.getChildren(JOBS, event -> changed.countDown());
            Collections.sort(names);
            for (String name : names) {
                take(JOBS + "/" + name, work);
            }
            changed.await();
        }
    }

    private void take(String path, Consumer<String> work)
            throws KeeperException, InterruptedException {
        try {
            byte[] job = zk.getData(path, false, null);
            zk.delete(path, -1); // succeeds for only one consumer
            work.accept(new String(job, UTF_8));
        } catch (NoNodeException e) {
            // Another consumer has taken this job.
        }
    }
}
