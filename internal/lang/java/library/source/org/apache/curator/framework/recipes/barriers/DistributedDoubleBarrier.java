package org.apache.curator.framework.recipes.barriers;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.utils.PathUtils;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.Watcher;
import playground.internal.Queues;

/** Members begin together once there are enough of them, and leave together. */
public class DistributedDoubleBarrier {
    private final CuratorFramework client;
    private final String barrierPath, ourName = UUID.randomUUID().toString();
    private final int memberQty;
    private final Watcher watcher = this::process;
    private boolean notified, disconnected;

    public DistributedDoubleBarrier(CuratorFramework client, String barrierPath, int memberQty) {
        if (memberQty <= 0) throw new IllegalStateException("memberQty cannot be 0");
        this.client = client;
        this.barrierPath = PathUtils.validatePath(barrierPath);
        this.memberQty = memberQty;
    }

    private String pathOf(String name) { return ZKPaths.makePath(barrierPath, name); }

    private void process(WatchedEvent event) {
        disconnected = event.getState() != KeeperState.SyncConnected;
        client.runSafe(() -> {
            synchronized (this) {
                notified = true;
                notifyAll();
            }
        });
    }

    private void checkConnection() throws KeeperException {
        if (disconnected) throw new KeeperException.ConnectionLossException();
    }

    public void enter() throws Exception { enter(-1, null); }

    public boolean enter(long maxWait, TimeUnit unit) throws Exception {
        Deadline deadline = new Deadline(maxWait, unit);
        boolean ready = client.checkExists().usingWatcher(watcher).forPath(pathOf("ready")) != null;
        client.create().creatingParentContainersIfNeeded().withMode(CreateMode.EPHEMERAL).forPath(pathOf(ourName));
        if (!ready) ready = awaitOthers(deadline, unit != null);
        checkConnection();
        return ready;
    }

    private synchronized boolean awaitOthers(Deadline deadline, boolean timed) throws Exception {
        if (client.getChildren().forPath(barrierPath).size() >= memberQty) {
            try {
                client.create().forPath(pathOf("ready"));
            } catch (KeeperException.NodeExistsException twoSawTheLastOneCome) {
                return true;
            }
        } else if (timed && !notified) {
            return deadline.waitOn(this) && notified;
        } else {
            wait();
        }
        return true;
    }

    public synchronized void leave() throws Exception { leave(-1, null); }

    /** The lowest member goes last. It waits for the highest, and everyone else for the lowest. */
    public synchronized boolean leave(long maxWait, TimeUnit unit) throws Exception {
        Deadline deadline = new Deadline(maxWait, unit);
        boolean present = true, inTime = true;
        for (List<String> members; inTime && !(members = members()).isEmpty(); ) {
            if (present && !members.contains(ourName)) throw new IllegalStateException("Our path (" + ourName + ") is missing");
            boolean last = members.size() == 1, lowest = members.get(0).equals(ourName);
            String awaited = members.get(lowest ? members.size() - 1 : 0);
            boolean mustWait = !last && client.checkExists().usingWatcher(watcher).forPath(pathOf(awaited)) != null;
            if (present && (last || !lowest)) {
                client.delete().forPath(pathOf(ourName));
                present = false;
            }
            if (last) break;
            if (mustWait) inTime = deadline.waitOn(this);
        }
        client.delete().quietly().forPath(pathOf("ready"));
        return inTime;
    }

    private List<String> members() throws Exception {
        checkConnection();
        List<String> members = Queues.list(client, barrierPath, "/");
        members.remove("ready");
        return members;
    }
}
