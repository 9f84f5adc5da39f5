import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Changes the price list. Nobody else may use it meanwhile. */
public class PriceWriter {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        write(zk, args.length > 0);
    }

    static void write(ZooKeeper zk, boolean announce) throws Exception {
        SharedLock lock = new SharedLock(zk);
        lock.lockWrite();
        try {
            Playground.enter("write");
            if (announce) { // Only when a fix is checked.
                Playground.store.set("writing", "yes");
            }
            Playground.leave("write");
        } finally {
            lock.unlock();
        }

        // The service goes on running, and so does its session.
        Thread.sleep(Long.MAX_VALUE);
    }
}
