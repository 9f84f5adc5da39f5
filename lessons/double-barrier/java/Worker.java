import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** One worker. All of them must start together and end together. */
public class Worker {
    private static String phase = "preparing";

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        int workers = Integer.parseInt(args[0]);
        String name = Playground.name();
        byte[] input = zk.getData("/job", false, null);

        phase = "entering";
        Barrier barrier = new Barrier(zk, name, workers);
        barrier.enter();

        phase = "working";
        zk.create("/results/" + name, input,
            Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);

        phase = "leaving";
        barrier.leave();

        phase = "finished";
        Thread.sleep(Long.MAX_VALUE);
    }
}
