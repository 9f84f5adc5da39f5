import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** One copy of the service. */
public class Candidate {
    private static boolean leader;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new Election(zk).awaitLeadership();
        leader = true;

        // The leader does its job for as long as it runs.
        Thread.sleep(Long.MAX_VALUE);
    }
}
