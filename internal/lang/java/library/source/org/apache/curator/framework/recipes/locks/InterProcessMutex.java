package org.apache.curator.framework.recipes.locks;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.WatcherRemoveCuratorFramework;
import org.apache.curator.framework.imps.CuratorFrameworkState;
import org.apache.curator.utils.PathUtils;
import org.apache.curator.utils.ThreadUtils;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher;
import playground.internal.Patience;
import playground.internal.Protection;
import playground.internal.Queues;
import playground.internal.Retries;

/** A lock that one thread of one process holds at a time, and that its holder may take again. */
public class InterProcessMutex implements InterProcessLock {
    private final WatcherRemoveCuratorFramework client;
    private final String basePath, lockName;
    private final List<Hold> holds = new CopyOnWriteArrayList<>();
    /** Any event opens them all, and each waiting thread then looks at the queue again. */
    private final List<CountDownLatch> waiting = new CopyOnWriteArrayList<>();
    private final Watcher watcher = event -> waiting.forEach(CountDownLatch::countDown);

    private static final class Hold {
        Thread thread;
        String node;
        int count = 1;
    }

    public InterProcessMutex(CuratorFramework client, String path) { this(client, path, "lock-"); }

    InterProcessMutex(CuratorFramework client, String path, String lockName) {
        this.basePath = PathUtils.validatePath(path);
        this.client = client.newWatcherRemoveCuratorFramework();
        this.lockName = lockName;
    }

    public void acquire() throws Exception {
        if (!lock(-1)) throw new IOException("Lost connection while trying to acquire lock: " + basePath);
    }

    public boolean acquire(long time, TimeUnit unit) throws Exception {
        return lock(unit == null ? -1 : Math.max(unit.toMillis(time), 0));
    }

    private boolean lock(long millis) throws Exception {
        Hold hold = ownHold();
        if (hold != null) {
            hold.count++; // with no call, so this succeeds even after the session is lost
            return true;
        }
        Patience patience = new Patience(millis);
        Retries retries = new Retries(client.getZookeeperClient().getRetryPolicy());
        while (true) {
            try {
                String node = joinQueue();
                if (!awaitTurn(node, patience)) return false;
                hold = new Hold();
                hold.thread = Thread.currentThread();
                hold.node = node;
                holds.add(hold);
                return true;
            } catch (KeeperException.NoNodeException lostWithTheSession) {
                if (!retries.allowAnother()) throw lostWithTheSession;
            }
        }
    }

    /** Protection puts a random id in the name, by which the node is found if the reply is lost. */
    private String joinQueue() throws Exception {
        var create = Protection.ofRecipe(client.create().creatingParentContainersIfNeeded()).withMode(CreateMode.EPHEMERAL_SEQUENTIAL);
        String path = ZKPaths.makePath(basePath, lockName);
        byte[] data = getLockNodeBytes();
        return data == null ? create.forPath(path) : create.forPath(path, data);
    }

    private boolean awaitTurn(String node, Patience patience) throws Exception {
        try {
            while (client.getState() == CuratorFrameworkState.STARTED) {
                List<String> queue = Queues.list(client, basePath, lockName);
                int place = queue.indexOf(ZKPaths.getNodeFromPath(node));
                String blocker = blockerOf(queue, place, node);
                if (blocker == null) return true;
                if (!awaitNews(ZKPaths.makePath(basePath, blocker), patience)) break;
            }
        } catch (Exception e) {
            ThreadUtils.checkInterrupted(e);
            leaveQueue(node);
            throw e;
        }
        if (client.getState() == CuratorFrameworkState.STARTED) leaveQueue(node);
        return false;
    }

    /** The node to wait for, or null if the lock is ours. */
    String blockerOf(List<String> queue, int place, String node) throws KeeperException {
        if (place < 0) throw new KeeperException.NoNodeException("Sequential path not found: " + ZKPaths.getNodeFromPath(node));
        return place == 0 ? null : queue.get(place - 1);
    }

    /** Returns false if the time was up before it began to wait. */
    private boolean awaitNews(String blocker, Patience patience) throws Exception {
        CountDownLatch news = new CountDownLatch(1);
        waiting.add(news);
        try {
            client.getData().usingWatcher(watcher).forPath(blocker); // unlike exists, it leaves no watch on a node that is gone
            return patience.await(news);
        } catch (KeeperException.NoNodeException goneAlready) {
            return true;
        } finally {
            waiting.remove(news);
        }
    }

    public void release() throws Exception {
        Hold hold = ownHold();
        if (hold == null) throw new IllegalMonitorStateException("You do not own the lock: " + basePath);
        if (--hold.count > 0) return;
        try {
            client.removeWatchers();
            leaveQueue(hold.node);
        } finally {
            holds.remove(hold);
        }
    }

    private void leaveQueue(String node) throws Exception {
        client.delete().quietly().guaranteed().forPath(node);
    }

    private Hold ownHold() {
        for (Hold hold : holds) {
            if (hold.thread == Thread.currentThread()) return hold;
        }
        return null;
    }

    /** It says what this process believes, and stays true after the session is lost. */
    public boolean isAcquiredInThisProcess() { return !holds.isEmpty(); }
    public boolean isOwnedByCurrentThread() { return ownHold() != null; }

    public Collection<String> getParticipantNodes() throws Exception { return Queues.paths(client, basePath, lockName); }

    protected byte[] getLockNodeBytes() { return null; }
    protected String getLockPath() { return isOwnedByCurrentThread() ? Protection.shown(ownHold().node) : null; }
}
