import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Reads the price list. Other readers may do so at the same time. */
public class PriceReader {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        SharedLock lock = new SharedLock(zk);
        String reading = "read " + args[0];
        lock.lockRead();
        try {
            Playground.enter(reading);
            Playground.leave(reading);
        } finally {
            lock.unlock();
        }

        // The service goes on running, and so does its session.
        Thread.sleep(Long.MAX_VALUE);
    }
}
