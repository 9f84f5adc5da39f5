import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Worker {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 5_000, null);
        DistributedLock lock = new DistributedLock(zk);
        lock.lock();
        lock.lock(); // Again, as a nested call might.
        Playground.enter("resource");
        Playground.leave("resource");
        lock.unlock();
    }
}
