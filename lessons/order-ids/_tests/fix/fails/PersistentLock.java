// fails: progress
public class IdGenerator {
    private final ZooKeeper zk;

    public IdGenerator(ZooKeeper zk) { this.zk = zk; }

    public long nextId() throws Exception {
        while (true) {
            try {
                zk.create("/ids/lock", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
                break;
            } catch (KeeperException.NodeExistsException e) {
                Thread.sleep(50);
            }
        }
        long id = Database.readCounter() + 1;
        Database.writeCounter(id);
        zk.delete("/ids/lock", -1);
        return id;
    }
}
