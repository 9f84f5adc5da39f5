import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.retry.RetryOneTime;
import org.apache.zookeeper.ZooKeeper;

/** Curator opens a new session by itself, and a lock's holder is not told that it holds nothing. */
public class NewSession {
    public static void main(String[] args) throws Exception {
        BlockingQueue<ConnectionState> states = new LinkedBlockingQueue<>();
        CuratorFramework client = CuratorFrameworkFactory.newClient(args[0], new RetryOneTime(100));
        client.getConnectionStateListenable().addListener((c, state) -> states.add(state));
        client.start();
        InterProcessMutex lock = new InterProcessMutex(client, "/lock");
        lock.acquire();
        ZooKeeper old = client.getZookeeperClient().getZooKeeper();
        new ZooKeeper(args[0], 10000, null, old.getSessionId(), old.getSessionPasswd()) {{
            exists("/", false);
            close();
        }};
        System.out.println(states.take() + " " + states.take() + " " + states.take() + " " + states.take());
        System.out.println(old.getState() + " " + (old != client.getZookeeperClient().getZooKeeper()));
        System.out.println(lock.isAcquiredInThisProcess() + " " + lock.acquire(0, TimeUnit.SECONDS) + " " + lock.getParticipantNodes());
        lock.release();
        lock.release();
        client.close();
    }
}
