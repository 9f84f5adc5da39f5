import java.util.ArrayList;
import java.util.List;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.retry.RetryNTimes;
import playground.Playground;

/** One copy of the service. Each argument is an order. */
public class OrderService {
    private static final List<String> answers = new ArrayList<>();
    private static int timesRun;

    public static void main(String[] args) throws Exception {
        // The session timeout, the connection timeout,
        // and the retry policy: 3 more tries, 1 s apart.
        CuratorFramework client = CuratorFrameworkFactory.newClient(
            Playground.hosts(), 10_000, 10_000,
            new RetryNTimes(3, 1000));
        client.start();

        Checkout checkout = new Checkout(client);
        for (String order : args) {
            answers.add(answer(checkout, order));
        }

        Thread.sleep(Long.MAX_VALUE);
    }

    private static String answer(Checkout checkout, String order)
            throws Exception {
        timesRun = 0;
        try {
            boolean done = checkout.tryOrder(() -> place(order));
            if (timesRun != (done ? 1 : 0)) {
                return "untrue";
            }
            return done ? "done" : "busy";
        } catch (BadOrder e) {
            return "bad order";
        }
    }

    private static void place(String order) {
        timesRun++;
        Playground.enter("stock");
        // Only one copy at a time may change the stock.
        Playground.leave("stock");
        if (order.equals("bad")) {
            throw new BadOrder();
        }
    }

    private static class BadOrder extends RuntimeException {
    }
}
