import org.apache.zookeeper.ZooKeeper;

public class ReportWriter {
    private final ZooKeeper zk;
    private final Database database;

    public ReportWriter(ZooKeeper zk, Database database) {
        this.zk = zk;
        this.database = database;
    }

    /**
     * Is called once this client has the lock. lockNode is its
     * node in the queue, such as /locks/n-0000000007.
     */
    public void save(String report, String lockNode)
            throws Exception {
        database.write(report);
    }
}
