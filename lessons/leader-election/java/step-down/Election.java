import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.ConnectionLossException;
import org.apache.zookeeper.KeeperException.NoNodeException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Election implements Watcher {
    private static final String ROOT = "/path/to/election";
    private final Consumer<Boolean> leads;
    private ZooKeeper zk;
    private String me;

    public Election(Consumer<Boolean> leads) {
        this.leads = leads;
    }

    public synchronized void connect() throws IOException {
        me = null; // A new session has no node yet.
        zk = new ZooKeeper(Playground.hosts(), 5_000, this);
    }

    @Override
    public synchronized void process(WatchedEvent event) {
        try {
            if (event.getState() == KeeperState.SyncConnected) {
                look();
                return;
            }
            leads.accept(false); // Step down when unsure.
            if (event.getState() == KeeperState.Expired) {
                connect();
            }
        } catch (ConnectionLossException
                | KeeperException.SessionExpiredException e) {
            // An event about the connection will follow.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (KeeperException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    private void look() throws KeeperException, InterruptedException {
        if (me == null) {
            me = join().substring(ROOT.length() + 1);
        }
        while (true) {
            List<String> queue = zk.getChildren(ROOT, false);
            Collections.sort(queue);
            int place = queue.indexOf(me);
            leads.accept(place == 0);
            if (place == 0) {
                return;
            }
            try {
                zk.getData(ROOT + "/" + queue.get(place - 1), this, null);
                return;
            } catch (NoNodeException e) {
                // The node ahead has already gone: look again.
            }
        }
    }

    /** A create whose reply was lost may have made our node. */
    private String join() throws KeeperException, InterruptedException {
        List<String> mine = zk.getEphemerals(ROOT);
        if (!mine.isEmpty()) {
            return mine.get(0);
        }
        return zk.create(ROOT + "/node-", null,
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
    }
}
