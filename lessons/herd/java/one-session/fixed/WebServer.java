import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** One process, whose web requests all share one handle. */
public class WebServer {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        int requests = Integer.parseInt(args[0]);
        new Request(zk, () -> {
            Playground.enter("order id");
            // The other requests arrive while the first is working.
            for (int i = 1; i < requests; i++) {
                new Request(zk, WebServer::takeOrderId).attempt();
            }
            Playground.leave("order id");
        }).attempt();

        // The service goes on running, and so does its session.
        Thread.sleep(Long.MAX_VALUE);
    }

    private static void takeOrderId() {
        Playground.enter("order id");
        Playground.leave("order id");
    }
}
