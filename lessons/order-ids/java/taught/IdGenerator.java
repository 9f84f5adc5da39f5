import org.apache.zookeeper.ZooKeeper;

public class IdGenerator {
    private final ZooKeeper zk;

    public IdGenerator(ZooKeeper zk) {
        this.zk = zk;
    }

    public synchronized long nextId() throws Exception {
        long id = Database.readCounter() + 1;
        Database.writeCounter(id);
        return id;
    }
}
