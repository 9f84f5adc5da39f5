package org.apache.curator.framework.recipes.locks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.WatcherRemoveCuratorFramework;
import org.apache.curator.framework.imps.CuratorFrameworkState;
import org.apache.curator.utils.CloseableUtils;
import org.apache.curator.utils.PathUtils;
import org.apache.curator.utils.ThreadUtils;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher;
import org.slf4j.LoggerFactory;
import playground.internal.Patience;
import playground.internal.Retries;

/** A lease is a node. Whoever holds a mutex adds one, and keeps the mutex until there are no longer too many. */
public class InterProcessSemaphoreV2 {
    private final WatcherRemoveCuratorFramework client;
    private final InterProcessMutex turnstile;
    private final String leasesPath;
    private final int maxLeases;
    /** The mutex lets only one thread wait for it. */
    private CountDownLatch news;
    private final Watcher watcher = event -> news.countDown();
    private byte[] nodeData;

    private final class Node implements Lease {
        private final String path;

        Node(String path) { this.path = path; }

        public String getNodeName() { return ZKPaths.getNodeFromPath(path); }
        public byte[] getData() throws Exception { return client.getData().forPath(path); }

        public void close() throws IOException {
            try {
                client.delete().guaranteed().forPath(path);
            } catch (KeeperException.NoNodeException gone) {
                LoggerFactory.getLogger(InterProcessSemaphoreV2.class).warn("Lease already released", gone);
            } catch (Exception e) {
                ThreadUtils.checkInterrupted(e);
                throw new IOException(e);
            }
        }
    }

    private enum Turn { GRANTED, TOO_LATE, NODE_LOST }

    public InterProcessSemaphoreV2(CuratorFramework client, String path, int maxLeases) {
        this.client = client.newWatcherRemoveCuratorFramework();
        this.turnstile = new InterProcessMutex(client, ZKPaths.makePath(PathUtils.validatePath(path), "locks"));
        this.leasesPath = ZKPaths.makePath(path, "leases");
        this.maxLeases = maxLeases;
    }

    public void setNodeData(byte[] nodeData) { this.nodeData = nodeData == null ? null : nodeData.clone(); }
    public Collection<String> getParticipantNodes() throws Exception { return client.getChildren().forPath(leasesPath); }
    public void returnLease(Lease lease) { CloseableUtils.closeQuietly(lease); }
    public void returnAll(Collection<Lease> leases) { for (Lease lease : leases) returnLease(lease); }
    public Lease acquire() throws Exception { return acquire(1).iterator().next(); }
    public Collection<Lease> acquire(int qty) throws Exception { return acquire(qty, 0, null); }

    public Lease acquire(long time, TimeUnit unit) throws Exception {
        Collection<Lease> one = acquire(1, time, unit);
        return one == null ? null : one.iterator().next();
    }

    /** Leases are taken one by one, so two callers who each want several may block each other. */
    public Collection<Lease> acquire(int qty, long time, TimeUnit unit) throws Exception {
        if (qty <= 0) throw new IllegalArgumentException("qty cannot be 0");
        Patience patience = new Patience(unit == null ? -1 : Math.max(unit.toMillis(time), 0));
        List<Lease> taken = new ArrayList<>();
        try {
            while (taken.size() < qty) if (!takeOne(taken, patience)) return null;
            return Collections.unmodifiableList(taken);
        } finally {
            if (taken.size() < qty) returnAll(taken);
        }
    }

    private boolean takeOne(List<Lease> taken, Patience patience) throws Exception {
        Retries retries = new Retries(client.getZookeeperClient().getRetryPolicy());
        while (client.getState() == CuratorFrameworkState.STARTED && enter(patience)) {
            Lease lease;
            Turn turn;
            try {
                lease = addNode();
                turn = keepIfGranted(lease, patience);
            } finally {
                turnstile.release();
            }
            if (turn == Turn.GRANTED) taken.add(lease);
            if (turn != Turn.NODE_LOST) return turn == Turn.GRANTED;
            if (!retries.allowAnother()) throw new KeeperException.NoNodeException("Sequential path not found - possible session loss");
        }
        return false;
    }

    private boolean enter(Patience patience) throws Exception {
        if (!patience.isEndless()) return turnstile.acquire(patience.isSpent() ? 0 : patience.millisLeft(), TimeUnit.MILLISECONDS);
        turnstile.acquire();
        return true;
    }

    private Lease addNode() throws Exception {
        var create = client.create().creatingParentContainersIfNeeded().withProtection().withMode(CreateMode.EPHEMERAL_SEQUENTIAL);
        String path = ZKPaths.makePath(leasesPath, "lease-");
        return new Node(nodeData == null ? create.forPath(path) : create.forPath(path, nodeData));
    }

    private Turn keepIfGranted(Lease lease, Patience patience) throws Exception {
        Turn turn = null;
        try {
            return turn = awaitRoom(lease, patience);
        } finally {
            if (turn != Turn.GRANTED) returnLease(lease);
            client.removeWatchers();
        }
    }

    private Turn awaitRoom(Lease lease, Patience patience) throws Exception {
        while (true) {
            news = new CountDownLatch(1);
            List<String> names = client.getChildren().usingWatcher(watcher).forPath(leasesPath);
            if (!names.contains(lease.getNodeName())) return Turn.NODE_LOST;
            if (names.size() <= maxLeases) return Turn.GRANTED;
            if (!patience.await(news)) return Turn.TOO_LATE;
        }
    }
}
