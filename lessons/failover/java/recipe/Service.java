import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client A. */
public class Service {
    static final List<String> told = new CopyOnWriteArrayList<>();

    public static void main(String[] args) throws Exception {
        // In real code, hosts() is "zk1:2181,zk2:2181,zk3:2181".
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.create("/workers/a", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        zk.getData("/config", Service::remember, null);
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }

    static void remember(WatchedEvent event) {
        if (event.getType() == EventType.None) {
            told.add(event.getState().name());
        } else {
            told.add(event.getType().name());
        }
    }
}
