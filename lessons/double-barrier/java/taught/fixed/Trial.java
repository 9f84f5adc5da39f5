import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Used only when a fix is checked: one of three workers. */
public class Trial {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        Barrier barrier = new Barrier(zk, Playground.name(), 3);
        barrier.enter();
        zk.setData("/worked", null, -1); // the version counts the work
        barrier.leave();
        if (zk.exists("/worked", false).getVersion() < 3) {
            throw new IllegalStateException(
                "leave returned before every worker had done its work");
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
