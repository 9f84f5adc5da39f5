package org.apache.curator;

import java.io.Closeable;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.curator.ensemble.EnsembleProvider;
import org.apache.curator.ensemble.fixed.FixedEnsembleProvider;
import org.apache.curator.utils.DefaultZookeeperFactory;
import org.apache.curator.utils.ZookeeperFactory;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;
import org.slf4j.LoggerFactory;
import playground.internal.Retries;

/** Holds a ZooKeeper handle, and opens a new one whenever its session has expired. */
public class CuratorZookeeperClient implements Closeable {
    private final String connectString;
    private final int connectionTimeoutMs;
    private final Watcher watcher;
    private final Callable<ZooKeeper> opener;
    private final Object connection = new Object();
    private RetryPolicy retryPolicy;
    private ZooKeeper zooKeeper;
    private boolean started, connected, resetting;
    private long instanceIndex;
    private int negotiatedTimeoutMs;

    public CuratorZookeeperClient(String connectString, int sessionTimeoutMs, int connectionTimeoutMs, Watcher watcher, RetryPolicy retryPolicy) {
        this(new DefaultZookeeperFactory(), new FixedEnsembleProvider(connectString), sessionTimeoutMs, connectionTimeoutMs, watcher, retryPolicy, false);
    }

    public CuratorZookeeperClient(ZookeeperFactory zookeeperFactory, EnsembleProvider ensembleProvider, int sessionTimeoutMs,
            int connectionTimeoutMs, Watcher watcher, RetryPolicy retryPolicy, boolean canBeReadOnly) {
        this.retryPolicy = Objects.requireNonNull(retryPolicy, "retryPolicy cannot be null");
        this.connectString = Objects.requireNonNull(ensembleProvider, "ensembleProvider cannot be null").getConnectionString();
        this.connectionTimeoutMs = connectionTimeoutMs;
        this.watcher = watcher;
        opener = () -> zookeeperFactory.newZooKeeper(connectString, sessionTimeoutMs, this::process, canBeReadOnly);
    }

    public void start() throws Exception {
        if (started) throw new IllegalStateException("Already started");
        started = true;
        reset();
    }

    public synchronized void reset() throws Exception {
        instanceIndex++;
        resetting = true;
        try {
            closeHandle();
            zooKeeper = opener.call();
        } finally {
            resetting = false;
        }
    }

    public void close() {
        started = false;
        closeHandle();
    }

    private void closeHandle() {
        connected = false;
        if (zooKeeper == null) return;
        zooKeeper.register(null);
        try {
            zooKeeper.close();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void process(WatchedEvent event) {
        KeeperState state = event.getState();
        if (event.getType() == EventType.None) {
            connected = false;
            if (state == KeeperState.SyncConnected || state == KeeperState.ConnectedReadOnly) {
                negotiatedTimeoutMs = newest().getSessionTimeout();
                connected = started;
                synchronized (connection) {
                    connection.notifyAll();
                }
            } else if (state == KeeperState.Expired && started) {
                try {
                    reset();
                } catch (Exception e) {
                    LoggerFactory.getLogger(CuratorZookeeperClient.class).error("Could not open a new session", e);
                }
            }
        }
        if (watcher != null) watcher.process(event);
    }

    private void checkStarted() {
        if (!started) throw new IllegalStateException("Client is not started");
    }

    public ZooKeeper getZooKeeper() throws Exception {
        checkStarted();
        ZooKeeper newest = newest();
        return newest != null ? newest : opener.call(); // which fails as it did in start
    }

    /** Waits for a reset that is under way. */
    private ZooKeeper newest() {
        if (!resetting) return zooKeeper;
        synchronized (this) {
            return zooKeeper;
        }
    }

    public boolean blockUntilConnectedOrTimedOut() throws InterruptedException {
        checkStarted();
        internalBlockUntilConnectedOrTimedOut();
        return connected;
    }

    public void internalBlockUntilConnectedOrTimedOut() throws InterruptedException {
        if (connected || connectionTimeoutMs <= 0) return;
        synchronized (connection) {
            if (!connected) connection.wait(connectionTimeoutMs);
        }
    }

    public boolean isConnected() { return connected; }
    public RetryLoop newRetryLoop() { return new Retries(retryPolicy); }
    public RetryPolicy getRetryPolicy() { return retryPolicy; }
    public void setRetryPolicy(RetryPolicy policy) { retryPolicy = Objects.requireNonNull(policy, "policy cannot be null"); }
    public String getCurrentConnectionString() { return connectString; }
    public int getConnectionTimeoutMs() { return connectionTimeoutMs; }
    public long getInstanceIndex() { return instanceIndex; }
    public int getLastNegotiatedSessionTimeoutMs() { return negotiatedTimeoutMs; }
}
