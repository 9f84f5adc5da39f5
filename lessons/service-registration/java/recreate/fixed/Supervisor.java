import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Raises the alarm when a provider's node is deleted. */
public class Supervisor {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.addWatch("/servers", event -> {
            if (event.getType() == EventType.NodeDeleted) {
                System.out.println("A is dead: failing over");
            }
        }, AddWatchMode.PERSISTENT_RECURSIVE);

        Thread.sleep(Long.MAX_VALUE);
    }
}
