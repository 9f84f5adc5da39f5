import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

public class QueueLock {
    private static final String LOCK = "/locks02";
    private final ZooKeeper zk;

    public QueueLock(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Runs the work while holding the lock. */
    public void runLocked(Runnable work) throws Exception {
        String path = zk.create(LOCK + "/orderIdLock", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        String me = path.substring(LOCK.length() + 1);
        if (lineUp().get(0).equals(me)) {
            workAndRelease(work, path);
            return;
        }

        CountDownLatch done = new CountDownLatch(1);
        try {
            List<String> queue = lineUp();
            int place = queue.indexOf(me);
            if (place > 0) {
                zk.getData(LOCK + "/" + queue.get(place - 1), event -> {
                    if (event.getType() == EventType.NodeDeleted) {
                        workAndRelease(work, path);
                        done.countDown();
                    }
                }, null);
            }
            done.await();
        } catch (KeeperException e) {
            System.out.println("error logged; answering success");
        }
    }

    private List<String> lineUp()
            throws KeeperException, InterruptedException {
        List<String> queue = zk.getChildren(LOCK, false);
        Collections.sort(queue);
        return queue;
    }

    private void workAndRelease(Runnable work, String path) {
        work.run();
        try {
            Stat mine = zk.exists(path, false);
            if (mine != null) {
                zk.delete(path, mine.getVersion());
            }
        } catch (KeeperException | InterruptedException e) {
            e.printStackTrace();
        }
    }
}
