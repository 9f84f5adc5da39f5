import java.nio.charset.StandardCharsets;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

public class ConfigWatcher implements Watcher {
    private static final String PATH = "/config";

    private final Semaphore shown = new Semaphore(0);
    private final Stat stat = new Stat();
    private ZooKeeper zk;

    @Override
    public void process(WatchedEvent event) {
        try {
            if (KeeperState.SyncConnected != event.getState() || EventType.None == event.getType() && null == event.getPath()) return;
            System.out.println("收到事件: " + event);
            display();
        } catch (KeeperException | InterruptedException e) {
            System.out.println(e);
        }
    }

    void display() throws KeeperException, InterruptedException {
        if (zk.exists(PATH, this) == null) {
            System.out.println("no settings");
        } else {
            java.util.Properties settings = new java.util.Properties();
            for (String pair : new String(zk.getData(PATH, this, stat), StandardCharsets.UTF_8).split(";")) {
                settings.setProperty(pair.split("=")[0], pair.split("=")[1]);
            }
            System.out.printf("version %d: %s%n", stat.getVersion(), new TreeMap<>(settings));
        }
        shown.release();
    }

    public static void main(String[] args) throws Exception {
        ConfigWatcher watcher = new ConfigWatcher();
        watcher.zk = new ZooKeeper(args[0], 10000, watcher);
        watcher.display();
        ZooKeeper admin = new ZooKeeper(args[0], 10000, null);
        for (String value : new String[] {"url=a", "url=b;pool=8", null, "名字=配置"}) {
            watcher.shown.acquire();
            if (value == null) {
                admin.delete(PATH, -1);
            } else if (admin.exists(PATH, false) == null) {
                admin.create(PATH, value.getBytes("UTF-8"), Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            } else {
                admin.setData(PATH, value.getBytes("UTF-8"), -1);
            }
        }
        watcher.shown.acquire();
        System.exit(3);
    }
}
