import java.util.*;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

// Each process queues for a lock, works, and lets go.
public class Lock {
    private final ZooKeeper zk;
    private String ticket;

    Lock(ZooKeeper zk) {
        this.zk = zk;
    }

    void lock() throws Exception {
        ticket = zk.create("/locks/n-", new byte[0],
                ZooDefs.Ids.OPEN_ACL_UNSAFE,
                CreateMode.EPHEMERAL_SEQUENTIAL);
        String name = ticket.substring("/locks/".length());
        while (true) {
            List<String> queue = zk.getChildren("/locks", false);
            Collections.sort(queue);
            int place = queue.indexOf(name);
            if (place == 0) {
                return;
            }
            // Wait for the one ahead, and then look again.
            String ahead = "/locks/" + queue.get(place - 1);
            CountDownLatch gone = new CountDownLatch(1);
            if (zk.exists(ahead, e -> gone.countDown()) != null) {
                gone.await();
            }
        }
    }

    void unlock() throws Exception {
        zk.delete(ticket, -1);
    }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper("localhost", 10_000, e -> {});
        Lock lock = new Lock(zk);
        lock.lock();
        // The checks notice if two are ever in here at once.
        Playground.enter("work");
        System.out.println("I hold " + lock.ticket);
        Playground.leave("work");
        lock.unlock();
        zk.close();
    }
}
