import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooKeeper;

public class UnknownScheme {
    public static void main(String[] args) throws Exception {
        BlockingQueue<KeeperState> states = new LinkedBlockingQueue<>();
        ZooKeeper zk = new ZooKeeper(args[0], 10000, event -> states.add(event.getState()));
        System.out.println(states.take());
        zk.addAuthInfo("magic", "word".getBytes());
        System.out.println(states.take() + " " + zk.getState());
        try {
            zk.exists("/", false);
        } catch (KeeperException.AuthFailedException e) {
            System.out.println(e.getMessage());
        }
        zk.close();
        System.out.println(zk.getState());
    }
}
