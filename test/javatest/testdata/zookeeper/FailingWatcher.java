import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class FailingWatcher {
    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> System.out.println("uncaught " + thrown));
        ZooKeeper zk = new ZooKeeper(args[0], 10000, event -> {
            System.out.println(event.getType() + " " + event.getState());
            event.getPath().length();
            throw new AssertionError("from a watcher");
        });
        zk.exists("/x", true);
        zk.create("/x", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT, (rc, path, ctx, name) -> {
            System.out.println("created " + name);
            throw new IllegalStateException("from a callback");
        }, null);
        zk.exists("/x", false, (rc, path, ctx, stat) -> System.out.println("the thread lives on"), null);
        zk.close(5000);
    }
}
