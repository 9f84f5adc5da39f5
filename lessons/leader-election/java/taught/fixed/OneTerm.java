import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Checks a fix: each candidate leads for a while, and then exits. */
public class OneTerm {
    private static boolean leader;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new Election(zk).awaitLeadership();
        leader = true;
        Playground.enter("leading");
        Playground.leave("leading");
        leader = false;
        System.exit(0);
    }
}
