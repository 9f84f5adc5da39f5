package org.apache.curator.framework.recipes.leader;

import java.io.Closeable;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.framework.state.ConnectionStateListener;
import org.apache.curator.utils.ThreadUtils;

/** An election by a lock: a thread acquires it, calls takeLeadership, and releases it when that returns. */
public class LeaderSelector implements Closeable {
    private static final ThreadFactory threads = ThreadUtils.newThreadFactory("LeaderSelector");

    private final CuratorFramework client;
    private final LeaderSelectorListener listener;
    private final ExecutorService executor;
    private final InterProcessMutex mutex;
    private final ConnectionStateListener connectionListener = (unused, newState) -> tell(newState);
    private boolean ownsExecutor, started, closed, queued, autoRequeue, leads;
    private String id = "";
    private Future<?> turn;

    public LeaderSelector(CuratorFramework client, String leaderPath, LeaderSelectorListener listener) {
        this(client, leaderPath, Executors.newSingleThreadExecutor(threads), listener);
        ownsExecutor = true;
    }

    public LeaderSelector(CuratorFramework client, String leaderPath, ExecutorService executorService, LeaderSelectorListener listener) {
        this.client = Objects.requireNonNull(client, "client cannot be null");
        this.listener = Objects.requireNonNull(listener, "listener cannot be null");
        executor = executorService;
        mutex = new InterProcessMutex(client, leaderPath) {
            @Override
            protected byte[] getLockNodeBytes() { return id.isEmpty() ? null : id.getBytes(StandardCharsets.UTF_8); }
        };
    }

    public void start() {
        if (started) throw new IllegalStateException("Cannot be started more than once");
        started = true;
        client.getConnectionStateListenable().addListener(connectionListener);
        requeue();
    }

    public boolean requeue() {
        if (!started || closed) throw new IllegalStateException("close() has already been called");
        return queueUp();
    }

    private boolean queueUp() {
        if (queued || closed) return false;
        queued = true;
        turn = executor.submit(this::takeTurn);
        return true;
    }

    /** An exception ends the turn, and is seen by nobody. */
    private Void takeTurn() throws Exception {
        try {
            mutex.acquire();
            lead();
            return null;
        } finally {
            queued = false;
            if (autoRequeue) queueUp();
        }
    }

    private void lead() throws Exception {
        leads = true;
        try {
            listener.takeLeadership(client);
        } finally {
            leads = queued = false;
            Thread.interrupted(); // or the release would be cut short
            mutex.release();
        }
    }

    private void tell(ConnectionState newState) {
        try {
            listener.stateChanged(client, newState);
        } catch (CancelLeadershipException cancelled) {
            interruptLeadership();
        }
    }

    public void interruptLeadership() {
        if (turn != null) turn.cancel(true);
    }

    public void close() {
        if (!started || closed) throw new IllegalStateException("Already closed or has not been started");
        closed = true;
        client.getConnectionStateListenable().removeListener(connectionListener);
        interruptLeadership();
        if (ownsExecutor) executor.shutdownNow();
    }

    public void autoRequeue() { autoRequeue = true; }
    public void setId(String id) { this.id = Objects.requireNonNull(id, "id cannot be null"); }
    public String getId() { return id; }
    public boolean hasLeadership() { return leads; }
    public Collection<Participant> getParticipants() throws Exception { return Participant.read(client, mutex.getParticipantNodes(), -1); }
    public Participant getLeader() throws Exception { return Participant.leader(client, mutex.getParticipantNodes()); }
}
