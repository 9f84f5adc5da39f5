import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class WrongPassword {
    public static void main(String[] args) throws Exception {
        BlockingQueue<KeeperState> own = new LinkedBlockingQueue<>(), other = new LinkedBlockingQueue<>();
        ZooKeeper zk = new ZooKeeper(args[0], 10000, event -> own.add(event.getState()));
        zk.exists("/later", event -> {
            if (event.getType() != EventType.None) System.out.println(event);
        });
        new ZooKeeper(args[0], 10000, event -> other.add(event.getState()), zk.getSessionId(), new byte[16]);
        System.out.println(other.take());
        System.out.println(own.take() + " " + own.take() + " " + own.take());
        zk.create("/later", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        zk.close(5000);
    }
}
