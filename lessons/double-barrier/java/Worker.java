import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** One worker. All of them must start together and end together. */
public class Worker {
    private static String phase = "preparing";

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        int workers = Integer.parseInt(args[0]);
        String name = Playground.name();
        Playground.store.set(name, "prepared");

        phase = "entering";
        Barrier barrier = new Barrier(zk, name, workers);
        barrier.enter();

        phase = "working";
        Playground.store.set(name, "worked");

        phase = "leaving";
        barrier.leave();

        phase = "finished";
        Thread.sleep(Long.MAX_VALUE);
    }
}
