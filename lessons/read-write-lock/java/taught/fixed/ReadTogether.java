import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Checks a fix: two readers come after the writer, and must meet. */
public class ReadTogether {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        SharedLock lock = new SharedLock(zk);
        Playground.store.await("writing");
        lock.lockRead();
        Playground.enter("read " + args[0]);
        Playground.store.set(args[0] + " is reading too", "yes");
        Playground.store.await(args[1] + " is reading too");
        Playground.leave("read " + args[0]);
        lock.unlock();
        Thread.sleep(Long.MAX_VALUE);
    }
}
