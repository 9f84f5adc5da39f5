public class DbConfig {
    private final ZooKeeper zk;

    public DbConfig(ZooKeeper zk) { this.zk = zk; }

    public String read() throws Exception {
        while (true) {
            List<OpResult> results = zk.multi(List.of(Op.getData("/db/ready"), Op.getData("/db/host"), Op.getData("/db/port")));
            if (results.get(0) instanceof OpResult.GetDataResult) return text(results.get(1)) + ":" + text(results.get(2));
            Thread.sleep(100);
        }
    }

    private static String text(OpResult result) { return new String(((OpResult.GetDataResult) result).getData()); }
}
