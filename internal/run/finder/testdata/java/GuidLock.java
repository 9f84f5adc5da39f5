import org.apache.zookeeper.*;
import java.util.*;
import java.util.concurrent.CountDownLatch;

/** A lock whose nodes bear a UUID, and which any number of threads may share. */
public class GuidLock {
    private final ZooKeeper zk;
    private final ThreadLocal<String> mine = new ThreadLocal<>();

    public GuidLock(ZooKeeper zk) {
        this.zk = zk;
    }

    public void lock() throws Exception {
        String prefix = "/locks/" + UUID.randomUUID() + "-lock-";
        mine.set(zk.create(prefix, null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL));
        while (true) {
            List<String> queue = zk.getChildren("/locks", false);
            queue.sort(Comparator.comparing(name -> name.substring(name.length() - 10)));
            int place = queue.indexOf(mine.get().substring("/locks/".length()));
            if (place == 0) return;
            CountDownLatch gone = new CountDownLatch(1);
            if (zk.exists("/locks/" + queue.get(place - 1), event -> gone.countDown()) != null) gone.await();
        }
    }

    public void unlock() throws Exception {
        zk.delete(mine.get(), -1);
        mine.remove();
    }
}
