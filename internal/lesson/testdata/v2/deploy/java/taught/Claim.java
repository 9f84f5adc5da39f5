public class Claim {
    static boolean tryClaim(ZooKeeper zk) throws Exception {
        if (zk.exists("/jobs/deploy", false) != null) return false;
        try {
            zk.create("/jobs/deploy", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        } catch (KeeperException.NodeExistsException e) {
            System.out.println("taken");
        }
        return true;
    }
}
