import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Takes the lock, saves a report, and releases the lock. */
public class ReportService implements Database {
    // What the picture and the checks show.
    private static Long ticket;
    private static String saved;

    private ReportService() {
    }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        ReportWriter writer = new ReportWriter(zk, new ReportService());
        QueueLock lock = new QueueLock(zk);
        try {
            String node = lock.acquire();
            ticket = Long.valueOf(node.substring(node.length() - 10));
            QueueLock.retry(() -> {
                writer.save(Playground.name(), node);
                return null;
            });
            lock.release(node);
        } catch (KeeperException.SessionExpiredException e) {
            System.out.println("my session has expired");
        }

        Thread.sleep(Long.MAX_VALUE);
    }

    @Override
    public void write(String report) {
        Playground.store.set("report", report);
        saved = "OK";
    }

    @Override
    public boolean write(String report, long token) {
        boolean accepted = Playground.store.set("report", report, token);
        saved = accepted ? "OK" : "StaleToken";
        return accepted;
    }
}
