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
}
