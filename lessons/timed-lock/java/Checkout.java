import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client B: a customer is waiting, so it cannot wait for long. */
public class Checkout {
    private static String answer;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        TimedLock lock = new TimedLock(zk);
        if (lock.tryLock(Long.parseLong(args[0]))) {
            try {
                Playground.enter("stock");
                Playground.leave("stock");
            } finally {
                lock.unlock();
            }
            answer = "done";
        } else {
            answer = "busy";
        }
        System.out.println(answer);

        // The service goes on running, and so does its session.
        Thread.sleep(Long.MAX_VALUE);
    }
}
