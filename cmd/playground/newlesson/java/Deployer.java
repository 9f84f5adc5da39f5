import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** The lesson's own code, which calls the learner's. */
public class Deployer {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        if (Claim.tryClaim(zk)) {
            Playground.enter("deploy");
            Playground.leave("deploy");
        }
        Thread.sleep(Long.MAX_VALUE);
    }
}
