import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Reattach {
    static ZooKeeper open(String address, BlockingQueue<KeeperState> states, long id, byte[] password) throws IOException {
        return new ZooKeeper(address, 10000, event -> states.add(event.getState()), id, password);
    }

    public static void main(String[] args) throws Exception {
        BlockingQueue<KeeperState> first = new LinkedBlockingQueue<>(), second = new LinkedBlockingQueue<>();
        ZooKeeper stranger = open(args[0], second, 1L, "test".getBytes());
        System.out.println(second.take() + " " + stranger.getState() + " " + stranger.getSessionId() + " " + stranger.getSessionTimeout());

        ZooKeeper old = new ZooKeeper(args[0], 10000, event -> first.add(event.getState()));
        old.create("/mine", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        System.out.println(first.take());

        second = new LinkedBlockingQueue<>();
        ZooKeeper heir = open(args[0], second, old.getSessionId(), old.getSessionPasswd());
        System.out.println(second.take() + " " + (heir.getSessionId() == old.getSessionId()));
        System.out.println(heir.exists("/mine", false).getEphemeralOwner() == heir.getSessionId());

        // Closing the heir is how tests expire a session.
        heir.close();
        System.out.println(first.take() + " " + first.take() + " " + old.getState());
        try {
            old.exists("/mine", false);
        } catch (KeeperException.SessionExpiredException e) {
            System.out.println(e.getMessage());
        }
        try (ZooKeeper fresh = new ZooKeeper(args[0], 10000, null)) {
            System.out.println(fresh.exists("/mine", false));

            // An injected expiry is the client's alone, so its node stays.
            BlockingQueue<KeeperState> third = new LinkedBlockingQueue<>();
            ZooKeeper quitter = open(args[0], third, 0, new byte[16]);
            quitter.create("/left", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
            quitter.getTestable().injectSessionExpiration();
            System.out.println(third.take() + " " + third.take() + " " + quitter.getState() + " " + (fresh.exists("/left", false) != null));
        }
    }
}
