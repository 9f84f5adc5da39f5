import org.apache.zookeeper.KeeperException.ConnectionLossException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** One copy of the service. It handles one request. */
public class Worker {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 5_000, null);
        try {
            handleRequest(zk);
        } catch (ConnectionLossException e) {
            System.out.println("The request failed: " + e.getMessage());
        }

        // The service goes on running, and so does its session.
        Thread.sleep(Long.MAX_VALUE);
    }

    private static void handleRequest(ZooKeeper zk) throws Exception {
        DistributedLock lock = new DistributedLock(zk);
        lock.lock();
        try {
            Playground.enter("resource");
            // Only one copy at a time may be here.
            Playground.leave("resource");
        } finally {
            lock.unlock();
        }
    }
}
