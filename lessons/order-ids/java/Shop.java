import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** One copy of the shop. Each of its threads takes one order. */
public class Shop {
    private static Long mainId;
    private static Long secondId;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        IdGenerator generator = new IdGenerator(zk);
        if (args[0].equals("two threads")) {
            new Thread(() -> secondId = order(generator)).start();
        }
        mainId = order(generator);

        // The shop goes on running, and so does its session.
        Thread.sleep(Long.MAX_VALUE);
    }

    private static long order(IdGenerator generator) {
        try {
            return generator.nextId();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
