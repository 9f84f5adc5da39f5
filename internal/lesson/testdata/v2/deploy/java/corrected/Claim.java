public class Claim {
    static boolean tryClaim(ZooKeeper zk) throws Exception {
        try {
            zk.create("/jobs/deploy", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        } catch (KeeperException.NodeExistsException e) {
            return false;
        }
        return true;
    }
}
