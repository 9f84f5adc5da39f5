public class Claim {
    static boolean tryClaim(ZooKeeper zk) { return true; }
}
