public class Deployer {
    private static String version;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        if (Claim.tryClaim(zk)) {
            version = args[0];
            Playground.enter("deploy");
            Playground.leave("deploy");
        }
        Thread.sleep(Long.MAX_VALUE);
    }
}
