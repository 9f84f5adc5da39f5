import java.util.Collections;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.zookeeper.*;

/** It looks again every second in case it has missed an event, and so leaves a watcher behind each time. */
public class PollingLock {
    private final ZooKeeper zk;
    private String mine;

    public PollingLock(ZooKeeper zk) { this.zk = zk; }

    public void lock() throws Exception {
        mine = zk.create("/locks/n-", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        while (true) {
            CountDownLatch changed = new CountDownLatch(1);
            if (mine.endsWith(Collections.min(zk.getChildren("/locks", event -> changed.countDown())))) return;
            changed.await(1, TimeUnit.SECONDS);
        }
    }

    public void unlock() throws Exception { zk.delete(mine, -1); }
}
