import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Checks a fix: it takes client B's place, and times tryLock. */
public class Stopwatch {
    private static long gaveUpAfter = -1;
    private static boolean closed;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        if (args.length > 1) {
            Playground.store.await("held");
        }
        if (args.length > 2) {
            queueAndLeave(Long.parseLong(args[0]) * 3 / 4);
        }
        TimedLock lock = new TimedLock(zk);
        long start = System.currentTimeMillis();
        if (lock.tryLock(Long.parseLong(args[0]))) {
            Playground.enter("stock");
            Playground.leave("stock");
            lock.unlock();
        } else {
            gaveUpAfter = System.currentTimeMillis() - start;
        }
        closed = !zk.getState().isAlive();
        Playground.store.set("answered", "yes");
        Thread.sleep(Long.MAX_VALUE);
    }

    /** Plays a waiter that is ahead of us, and leaves late. */
    private static void queueAndLeave(long millis) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        String node = zk.create("/locks/lock-", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        Thread caller = Thread.currentThread();
        long due = System.currentTimeMillis() + millis;
        new Thread(() -> {
            try {
                zk.exists(node, false);
                // Time passes only while tryLock is waiting.
                if (caller.getState() == Thread.State.TIMED_WAITING) {
                    Thread.sleep(
                        Math.max(0, due - System.currentTimeMillis()));
                }
                zk.delete(node, -1);
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }).start();
    }
}
