import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** One copy of the service. It handles one web request. */
public class OrderService {
    private static boolean workFailed;
    private static String answer;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        try {
            new NameLock(zk).runLocked(OrderService::takeOrderId);
            answer = "success";
        } catch (Exception e) {
            if (!workFailed) {
                throw e;
            }
            answer = "error";
        }
        System.out.println(answer);

        // The service goes on running, and so does its session.
        Thread.sleep(Long.MAX_VALUE);
    }

    /** The work is a database call, which may fail. */
    private static void takeOrderId() {
        Playground.enter("order id");
        workFailed = Playground.pick("ok", "error").equals("error");
        Playground.leave("order id");
        if (workFailed) {
            throw new IllegalStateException("the database is down");
        }
    }
}
