import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    static ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        String first = addJob();
        addJob();
        create("/jobs/notes");
        create("/jobs/notes");
        zk.delete(first, -1);
        addJob();

        // Start again, with a new parent.
        for (String name : zk.getChildren("/jobs", false)) {
            zk.delete("/jobs/" + name, -1);
        }
        zk.delete("/jobs", -1);
        create("/jobs");
        addJob();
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }

    /** Returns the new node's path, with its number. */
    static String addJob() throws Exception {
        return zk.create("/jobs/job-", null, OPEN_ACL_UNSAFE,
            CreateMode.PERSISTENT_SEQUENTIAL);
    }

    static void create(String path) throws Exception {
        try {
            zk.create(path, null, OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        } catch (KeeperException.NodeExistsException e) {
            System.out.println(e.getMessage());
        }
    }
}
