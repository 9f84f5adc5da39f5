import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

public class Interrupts {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, null);
        for (int i = 0; i < 10; i++) { // a reply that comes before the wait begins hides the interrupt
            Thread.currentThread().interrupt();
            try {
                zk.create("/anyway" + i, null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            } catch (InterruptedException e) {
                System.out.println(e + " " + Thread.currentThread().isInterrupted() + " " + (zk.exists("/anyway" + i, false) != null));
                break;
            }
        }

        for (int i = 0; i < 10; i++) {
            Stat stat = new Stat();
            Thread.currentThread().interrupt();
            try {
                zk.getChildren("/", false, stat);
            } catch (InterruptedException e) {
                zk.exists("/", false);
                System.out.println("the reply goes to nobody: " + stat.getNumChildren());
                break;
            }
        }

        CountDownLatch polling = new CountDownLatch(1);
        Thread poller = new Thread(() -> {
            try {
                while (zk.exists("/never", false) == null) polling.countDown();
            } catch (KeeperException | InterruptedException e) {
                System.out.println("poller: " + e);
            }
        });
        poller.start();
        polling.await();
        poller.interrupt();
        poller.join();

        // A callback that leaves its thread interrupted is the last.
        CountDownLatch first = new CountDownLatch(1), second = new CountDownLatch(1);
        zk.sync("/", (rc, path, ctx) -> {
            Thread.currentThread().interrupt();
            first.countDown();
        }, null);
        zk.sync("/", (rc, path, ctx) -> second.countDown(), null);
        first.await();
        System.out.println(second.await(200, TimeUnit.MILLISECONDS) + " " + (zk.exists("/anyway0", false) != null));

        zk.close();
        Thread.currentThread().interrupt();
        try {
            zk.exists("/anyway0", false);
        } catch (KeeperException e) {
            System.out.println(e.code() + " " + Thread.interrupted());
        }
    }
}
