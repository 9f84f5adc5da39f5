// fails: deployed
import org.apache.zookeeper.ZooKeeper;

/** An answer that must not pass. Those that must go in _tests/fix/holds. */
public class Claim {
    static boolean tryClaim(ZooKeeper zk) {
        return false;
    }
}
