package org.apache.curator.framework.recipes.leader;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.WatcherRemoveCuratorFramework;
import org.apache.curator.framework.api.BackgroundCallback;
import org.apache.curator.framework.api.CuratorEvent;
import org.apache.curator.framework.api.CuratorWatcher;
import org.apache.curator.framework.listen.StandardListenerManager;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.framework.state.ConnectionStateListener;
import org.apache.curator.utils.PathUtils;
import org.apache.curator.utils.ThreadUtils;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.slf4j.LoggerFactory;
import playground.internal.Machine;
import playground.internal.Protection;
import playground.internal.Queues;
import playground.internal.Waiters;

/** An election: the first of a queue of nodes leads until it closes its latch or loses its connection. */
public class LeaderLatch implements Closeable {
    public enum State { LATENT, STARTED, CLOSED }
    public enum CloseMode { SILENT, NOTIFY_LEADER }

    private static final String NAME = "latch-";

    private final WatcherRemoveCuratorFramework client;
    private final String latchPath, id;
    private final CloseMode closeMode;
    private final StandardListenerManager<LeaderLatchListener> listeners = StandardListenerManager.standard();
    private final ConnectionStateListener connectionListener = (unused, newState) -> handleStateChange(newState);
    private final Waiters waiters = new Waiters();
    private State state = State.LATENT;
    private boolean leads;
    private String ourPath, lastPathIsLeader;
    private Thread starter;

    public LeaderLatch(CuratorFramework client, String latchPath) { this(client, latchPath, ""); }
    public LeaderLatch(CuratorFramework client, String latchPath, String id) { this(client, latchPath, id, CloseMode.SILENT); }

    public LeaderLatch(CuratorFramework client, String latchPath, String id, CloseMode closeMode) {
        this.client = Objects.requireNonNull(client, "client cannot be null").newWatcherRemoveCuratorFramework();
        this.latchPath = PathUtils.validatePath(latchPath);
        this.id = Objects.requireNonNull(id, "id cannot be null");
        this.closeMode = Objects.requireNonNull(closeMode, "closeMode cannot be null");
    }

    /** It returns at once. Another thread joins the queue when there is a connection. */
    public void start() throws Exception {
        if (state != State.LATENT) throw new IllegalStateException("Cannot be started more than once");
        state = State.STARTED;
        starter = ThreadUtils.newThreadFactory("LeaderLatch").newThread(this::joinOnceConnected);
        starter.start();
    }

    private void joinOnceConnected() {
        try {
            client.blockUntilConnected();
            synchronized (this) {
                starter = null;
                if (state != State.STARTED) return;
                client.getConnectionStateListenable().addListener(connectionListener);
                joinQueue();
            }
        } catch (Exception e) {
            if (state == State.STARTED) log("An error occurred checking resetting leadership.", e);
        }
    }

    private void joinQueue() throws Exception {
        setLeadership(false);
        replaceNode(null);
        Protection.ofRecipe(client.create().creatingParentContainersIfNeeded()).withMode(CreateMode.EPHEMERAL_SEQUENTIAL)
            .inBackground(this::joined).forPath(ZKPaths.makePath(latchPath, NAME), id.getBytes(StandardCharsets.UTF_8));
    }

    private void joined(CuratorFramework unused, CuratorEvent created) throws Exception {
        if (created.getResultCode() != Code.OK.intValue()) return;
        replaceNode(created.getName());
        if (state == State.CLOSED) replaceNode(null);
        else listQueue();
    }

    private void listQueue() throws Exception {
        client.getChildren().inBackground(this::listed).forPath(latchPath);
    }

    private void listed(CuratorFramework unused, CuratorEvent listing) throws Exception {
        if (listing.getResultCode() != Code.OK.intValue()) return;
        List<String> queue = Queues.sorted(listing.getChildren(), NAME);
        int place = ourPath == null ? -1 : queue.indexOf(ZKPaths.getNodeFromPath(ourPath));
        if (place < 0) {
            joinQueue(); // our node went with an earlier session
        } else if (place == 0) {
            lastPathIsLeader = ourPath;
            setLeadership(true); // and nothing watches the leader's own node
        } else {
            setLeadership(false);
            watch(ZKPaths.makePath(latchPath, queue.get(place - 1)));
        }
    }

    private void watch(String predecessor) throws Exception {
        CuratorWatcher onDeletion = event -> {
            if (state == State.STARTED && event.getType() == EventType.NodeDeleted) listQueue();
        };
        BackgroundCallback ifGoneAlready = (unused, read) -> {
            if (read.getResultCode() == Code.NONODE.intValue()) listQueue();
        };
        client.getData().usingWatcher(onDeletion).inBackground(ifGoneAlready).forPath(predecessor);
    }

    /** By default a leader steps down at SUSPENDED, since its session may expire before it hears any more. */
    protected void handleStateChange(ConnectionState newState) {
        boolean cautious = client.getConnectionStateErrorPolicy().isErrorState(ConnectionState.SUSPENDED);
        if (newState == ConnectionState.LOST || newState == ConnectionState.SUSPENDED && cautious) {
            setLeadership(false);
        } else if (newState == ConnectionState.RECONNECTED && (cautious || !leads)) {
            try {
                listQueue();
            } catch (Exception e) {
                log("Could not reset leader latch", e);
                setLeadership(false);
            }
        }
    }

    private synchronized void setLeadership(boolean value) {
        if (leads != value) {
            leads = value;
            listeners.forEach(value ? LeaderLatchListener::isLeader : LeaderLatchListener::notLeader);
        }
        if (leads || state != State.STARTED) waiters.wakeAll();
        notifyAll();
    }

    private void replaceNode(String path) throws Exception {
        String old = ourPath;
        ourPath = path;
        if (old != null) client.delete().guaranteed().inBackground().forPath(old);
    }

    public void close() throws IOException { close(closeMode); }

    public synchronized void close(CloseMode closeMode) throws IOException {
        if (state != State.STARTED) throw new IllegalStateException("Already closed or has not been started");
        state = State.CLOSED;
        if (starter != null) starter.interrupt();
        try {
            replaceNode(null);
            client.removeWatchers();
        } catch (Exception e) {
            throw new IOException(e);
        } finally {
            client.getConnectionStateListenable().removeListener(connectionListener);
            if (closeMode == CloseMode.SILENT) listeners.clear();
            setLeadership(false);
            listeners.clear();
        }
    }

    public void await() throws InterruptedException, EOFException {
        Machine.hush();
        if (state == State.STARTED && !leads) waiters.awaitHushed(this);
        Machine.heed();
        synchronized (this) {
            while (state == State.STARTED && !leads) wait();
            if (state != State.STARTED) throw new EOFException();
        }
    }

    public synchronized boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        for (long left = unit.toNanos(timeout); state == State.STARTED && !leads && left > 0; ) {
            long before = System.nanoTime();
            TimeUnit.NANOSECONDS.timedWait(this, left);
            left -= System.nanoTime() - before;
        }
        return hasLeadership();
    }

    public boolean hasLeadership() { return state == State.STARTED && leads; }
    public String getId() { return id; }
    public State getState() { return state; }
    public String getOurPath() { return Protection.shown(ourPath); }
    public String getLastPathIsLeader() { return Protection.shown(lastPathIsLeader); }
    public Collection<Participant> getParticipants() throws Exception { return Participant.read(client, Queues.paths(client, latchPath, NAME), -1); }
    public Participant getLeader() throws Exception { return Participant.leader(client, Queues.paths(client, latchPath, NAME)); }
    public void addListener(LeaderLatchListener listener) { listeners.addListener(listener); }
    public void addListener(LeaderLatchListener listener, Executor executor) { listeners.addListener(listener, executor); }
    public void removeListener(LeaderLatchListener listener) { listeners.removeListener(listener); }

    private static void log(String message, Exception e) { LoggerFactory.getLogger(LeaderLatch.class).error(message, e); }
}
