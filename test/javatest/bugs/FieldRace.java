import org.apache.zookeeper.*;

/** Two threads that share a handle guard it by a flag, which both can read before either sets it. */
public class FieldRace {
    static ZooKeeper zk;
    static boolean registered;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper("localhost:2181", 30_000, event -> { });
        Thread other = new Thread(FieldRace::register);
        other.start();
        register();
        other.join();
        zk.close();
    }

    //+ synchronized
    static void register() {
        if (registered) return;
        registered = true;
        try {
            zk.create("/service", new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        } catch (KeeperException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
