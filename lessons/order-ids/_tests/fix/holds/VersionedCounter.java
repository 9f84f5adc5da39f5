public class IdGenerator {
    private final ZooKeeper zk;

    public IdGenerator(ZooKeeper zk) { this.zk = zk; }

    public long nextId() throws Exception {
        while (true) {
            Stat stat = new Stat();
            byte[] data = zk.getData("/ids", false, stat);
            long id = data == null || data.length == 0 ? 1 : Long.parseLong(new String(data)) + 1;
            try {
                zk.setData("/ids", String.valueOf(id).getBytes(), stat.getVersion());
                return id;
            } catch (KeeperException.BadVersionException e) {
                // Another thread was first.
            }
        }
    }
}
