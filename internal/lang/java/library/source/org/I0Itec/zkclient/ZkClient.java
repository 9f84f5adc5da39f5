package org.I0Itec.zkclient;

import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.I0Itec.zkclient.exception.ZkBadVersionException;
import org.I0Itec.zkclient.exception.ZkException;
import org.I0Itec.zkclient.exception.ZkInterruptedException;
import org.I0Itec.zkclient.exception.ZkNoNodeException;
import org.I0Itec.zkclient.exception.ZkNodeExistsException;
import org.I0Itec.zkclient.exception.ZkTimeoutException;
import org.I0Itec.zkclient.serialize.SerializableSerializer;
import org.I0Itec.zkclient.serialize.ZkSerializer;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Op;
import org.apache.zookeeper.OpResult;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;
import playground.internal.Patience;

/**
 * ZkClient 0.11. It repeats a call until it has an answer, opens a new session when one expires, and turns watches
 * into lasting subscriptions by reading again after each event.
 */
public class ZkClient implements Watcher {
    private final ZkConnection connection;
    private final long retryTimeout;
    private final ZkEventThread listenerThread;
    private final Subscriptions<IZkChildListener> childListeners = new Subscriptions<IZkChildListener>();
    private final Subscriptions<IZkDataListener> dataListeners = new Subscriptions<IZkDataListener>();
    private final Set<IZkStateListener> stateListeners = new CopyOnWriteArraySet<IZkStateListener>();
    /** Notified at each event. */
    private final Object events = new Object();
    private Object lastEvent;
    private ZkSerializer serializer;
    private KeeperState state;
    private Thread watcherThread;
    private boolean closing, closed;

    public ZkClient(String servers) { this(new ZkConnection(servers)); }
    public ZkClient(String servers, int connectionTimeout) { this(new ZkConnection(servers), connectionTimeout); }
    public ZkClient(IZkConnection connection) { this(connection, Integer.MAX_VALUE); }

    public ZkClient(String servers, int sessionTimeout, int connectionTimeout) {
        this(new ZkConnection(servers, sessionTimeout), connectionTimeout);
    }

    public ZkClient(String servers, int sessionTimeout, int connectionTimeout, ZkSerializer serializer) {
        this(servers, sessionTimeout, connectionTimeout, serializer, -1);
    }

    public ZkClient(String servers, int sessionTimeout, int connectionTimeout, ZkSerializer serializer,
            long retryTimeout) {
        this(new ZkConnection(servers, sessionTimeout), connectionTimeout, serializer, retryTimeout);
    }

    public ZkClient(IZkConnection connection, int connectionTimeout) {
        this(connection, connectionTimeout, new SerializableSerializer());
    }

    public ZkClient(IZkConnection connection, int connectionTimeout, ZkSerializer serializer) {
        this(connection, connectionTimeout, serializer, -1);
    }

    public ZkClient(IZkConnection connection, int connectionTimeout, ZkSerializer serializer, long retryTimeout) {
        this.connection = (ZkConnection) Objects.requireNonNull(connection, "Zookeeper connection is null!");
        this.serializer = serializer;
        this.retryTimeout = retryTimeout;
        listenerThread = new ZkEventThread(connection.getServers());
        listenerThread.start();
        connection.connect(this);
        if (!waitUntilConnected(connectionTimeout, TimeUnit.MILLISECONDS)) {
            close();
            throw new ZkTimeoutException("Unable to connect to zookeeper server '" + connection.getServers()
                    + "' with timeout of " + connectionTimeout + " ms");
        }
    }

    public void setZkSerializer(ZkSerializer serializer) { this.serializer = serializer; }

    public void close() {
        if (closed) return;
        closing = true;
        try {
            listenerThread.interrupt();
            listenerThread.join(2000);
            connection.close();
        } catch (InterruptedException e) {
            throw new ZkInterruptedException(e);
        }
        closed = true;
    }

    // Nodes

    public void createPersistent(String path) { createPersistent(path, false); }

    public void createPersistent(String path, boolean withParents) {
        createPersistent(path, withParents, ZooDefs.Ids.OPEN_ACL_UNSAFE);
    }

    public void createPersistent(String path, Object data) { create(path, data, CreateMode.PERSISTENT); }

    public void createPersistent(String path, Object data, List<ACL> acl) {
        create(path, data, acl, CreateMode.PERSISTENT);
    }

    public void createEphemeral(String path) { create(path, null, CreateMode.EPHEMERAL); }
    public void createEphemeral(String path, List<ACL> acl) { create(path, null, acl, CreateMode.EPHEMERAL); }
    public void createEphemeral(String path, Object data) { create(path, data, CreateMode.EPHEMERAL); }

    public void createEphemeral(String path, Object data, List<ACL> acl) {
        create(path, data, acl, CreateMode.EPHEMERAL);
    }

    public String createPersistentSequential(String path, Object data) {
        return create(path, data, CreateMode.PERSISTENT_SEQUENTIAL);
    }

    public String createPersistentSequential(String path, Object data, List<ACL> acl) {
        return create(path, data, acl, CreateMode.PERSISTENT_SEQUENTIAL);
    }

    public String createEphemeralSequential(String path, Object data) {
        return create(path, data, CreateMode.EPHEMERAL_SEQUENTIAL);
    }

    public String createEphemeralSequential(String path, Object data, List<ACL> acl) {
        return create(path, data, acl, CreateMode.EPHEMERAL_SEQUENTIAL);
    }

    public String create(String path, Object data, CreateMode mode) {
        return create(path, data, ZooDefs.Ids.OPEN_ACL_UNSAFE, mode);
    }

    public String create(String path, Object data, List<ACL> acl, CreateMode mode) {
        require(path, acl);
        byte[] bytes = data == null ? null : serializer.serialize(data);
        return retryUntilConnected(() -> zk().create(path, bytes, acl, mode));
    }

    public void createPersistent(String path, boolean withParents, List<ACL> acl) {
        try {
            create(path, null, acl, CreateMode.PERSISTENT);
        } catch (ZkNodeExistsException | ZkNoNodeException refusal) {
            if (!withParents) throw refusal;
            if (refusal instanceof ZkNodeExistsException) return;
            createPersistent(path.substring(0, path.lastIndexOf('/')), true, acl);
            createPersistent(path, true, acl);
        }
    }

    public boolean delete(String path) { return delete(path, -1); }

    public boolean delete(String path, int version) {
        return unlessMissing(false, () -> retryUntilConnected(() -> {
            zk().delete(path, version);
            return true;
        }));
    }

    public boolean deleteRecursive(String path) {
        List<String> children = unlessMissing(null, () -> getChildren(path, false));
        if (children == null) return true;
        for (String child : children) if (!deleteRecursive(path + "/" + child)) return false;
        return delete(path);
    }

    public boolean exists(String path) { return exists(path, isSubscribed(path)); }

    protected boolean exists(String path, boolean watch) {
        return retryUntilConnected(() -> zk().exists(path, watch)) != null;
    }

    public List<String> getChildren(String path) { return getChildren(path, isSubscribed(path)); }

    protected List<String> getChildren(String path, boolean watch) {
        return retryUntilConnected(() -> zk().getChildren(path, watch));
    }

    public int countChildren(String path) { return unlessMissing(0, () -> getChildren(path).size()); }
    public <T> T readData(String path) { return this.<T>readData(path, false); }
    public <T> T readData(String path, Stat stat) { return this.<T>readData(path, stat, isSubscribed(path)); }
    public void writeData(String path, Object data) { writeData(path, data, -1); }
    public void writeData(String path, Object data, int version) { writeDataReturnStat(path, data, version); }

    public <T> T readData(String path, boolean nullIfMissing) {
        Supplier<T> read = () -> this.<T>readData(path, (Stat) null);
        return nullIfMissing ? unlessMissing(null, read) : read.get();
    }

    protected <T> T readData(String path, Stat stat, boolean watch) {
        byte[] bytes = retryUntilConnected(() -> zk().getData(path, watch, stat));
        return bytes == null ? null : (T) serializer.deserialize(bytes);
    }

    public Stat writeDataReturnStat(String path, Object data, int version) {
        byte[] bytes = serializer.serialize(data);
        return retryUntilConnected(() -> zk().setData(path, bytes, version));
    }

    public <T> void updateDataSerialized(String path, DataUpdater<T> updater) {
        for (Stat stat = new Stat(); ; ) {
            try {
                T updated = updater.update(this.<T>readData(path, stat));
                writeData(path, updated, stat.getVersion());
                return;
            } catch (ZkBadVersionException overtaken) {
                // Read what the other writer wrote.
            }
        }
    }

    public long getCreationTime(String path) {
        Stat stat = retryUntilConnected(() -> zk().exists(path, false));
        return stat == null ? -1 : stat.getCtime();
    }

    public List<OpResult> multi(Iterable<Op> ops) {
        Objects.requireNonNull(ops, "ops must not be null.");
        return retryUntilConnected(() -> zk().multi(ops));
    }

    public void addAuthInfo(String scheme, byte[] auth) {
        retryUntilConnected(() -> {
            zk().addAuthInfo(scheme, auth);
            return null;
        });
    }

    public Map.Entry<List<ACL>, Stat> getAcl(String path) {
        require(path, ZooDefs.Ids.OPEN_ACL_UNSAFE);
        if (!exists(path)) throw new RuntimeException("trying to get acls on non existing node " + path);
        Stat stat = new Stat();
        return new AbstractMap.SimpleEntry<List<ACL>, Stat>(retryUntilConnected(() -> zk().getACL(path, stat)), stat);
    }

    public void setAcl(String path, List<ACL> acl) {
        require(path, acl);
        if (!exists(path)) throw new RuntimeException("trying to set acls on non existing node " + path);
        retryUntilConnected(() -> {
            Stat stat = new Stat();
            zk().getData(path, false, stat);
            return zk().setACL(path, acl, stat.getAversion());
        });
    }

    private static void require(String path, List<ACL> acl) {
        Objects.requireNonNull(path, "Missing value for path");
        if (acl == null || acl.isEmpty()) throw new NullPointerException("Missing value for ACL");
    }

    private static <T> T unlessMissing(T otherwise, Supplier<T> call) {
        try {
            return call.get();
        } catch (ZkNoNodeException missing) {
            return otherwise;
        }
    }

    // Subscriptions

    public void unsubscribeChildChanges(String path, IZkChildListener listener) {
        childListeners.remove(path, listener);
    }

    public void unsubscribeDataChanges(String path, IZkDataListener listener) { dataListeners.remove(path, listener); }
    public void subscribeStateChanges(IZkStateListener listener) { stateListeners.add(listener); }
    public void unsubscribeStateChanges(IZkStateListener listener) { stateListeners.remove(listener); }
    public int numberOfListeners() { return childListeners.count() + dataListeners.count() + stateListeners.size(); }
    public void watchForData(String path) { exists(path, true); }

    public List<String> subscribeChildChanges(String path, IZkChildListener listener) {
        childListeners.add(path, listener);
        return watchForChilds(path);
    }

    public void subscribeDataChanges(String path, IZkDataListener listener) {
        dataListeners.add(path, listener);
        watchForData(path);
    }

    public void unsubscribeAll() {
        childListeners.clear();
        dataListeners.clear();
        stateListeners.clear();
    }

    public List<String> watchForChilds(String path) {
        exists(path, true);
        return unlessMissing(null, () -> getChildren(path, true));
    }

    private boolean isSubscribed(String path) {
        return !dataListeners.of(path).isEmpty() || !childListeners.of(path).isEmpty();
    }

    public void process(WatchedEvent event) {
        watcherThread = Thread.currentThread();
        if (closing) return;
        synchronized (events) {
            String path = event.getPath();
            EventType type = event.getType();
            boolean cameOrWent = type == EventType.NodeCreated || type == EventType.NodeDeleted;
            if (path == null) enter(event.getState());
            else if (isSubscribed(path)) listenerThread.noteEvent();
            if (cameOrWent || type == EventType.NodeChildrenChanged) tellChildListeners(path);
            if (cameOrWent || type == EventType.NodeDataChanged) tellDataListeners(path);
            lastEvent = new Object();
            events.notifyAll();
        }
    }

    private void enter(KeeperState entered) {
        state = entered;
        for (IZkStateListener listener : stateListeners) listenerThread.send(
                () -> listener.handleStateChanged(entered));
        if (entered != KeeperState.Expired) return;
        try {
            connection.close();
            connection.connect(this);
            for (IZkStateListener listener : stateListeners) listenerThread.send(() -> listener.handleNewSession());
        } catch (InterruptedException | RuntimeException e) {
            for (IZkStateListener listener : stateListeners) listenerThread.send(
                    () -> listener.handleSessionEstablishmentError(e));
        }
        // The watches went with the session, and anything may have changed.
        for (String path : childListeners.paths()) tellChildListeners(path);
        for (String path : dataListeners.paths()) tellDataListeners(path);
    }

    /** A listener hears how things stand when its turn comes, not what the event was. */
    private void tellChildListeners(String path) {
        for (IZkChildListener listener : childListeners.of(path)) {
            listenerThread.send(() -> {
                try {
                    exists(path);
                    listener.handleChildChange(path, getChildren(path));
                } catch (ZkNoNodeException missing) {
                    listener.handleChildChange(path, null);
                }
            });
        }
    }

    private void tellDataListeners(String path) {
        for (IZkDataListener listener : dataListeners.of(path)) {
            listenerThread.send(() -> {
                exists(path, true);
                try {
                    listener.handleDataChange(path, this.<Object>readData(path, null, true));
                } catch (ZkNoNodeException missing) {
                    listener.handleDataDeleted(path);
                }
            });
        }
    }

    // Waiting

    public void waitUntilConnected() { waitUntilConnected(Integer.MAX_VALUE, TimeUnit.MILLISECONDS); }

    public boolean waitUntilConnected(long time, TimeUnit unit) {
        return waitForKeeperState(KeeperState.SyncConnected, time, unit);
    }

    public boolean waitForKeeperState(KeeperState wanted, long time, TimeUnit unit) {
        return await(() -> state == wanted, unit.toMillis(time));
    }

    public boolean waitUntilExists(String path, TimeUnit unit, long time) {
        return exists(path) || await(() -> exists(path, true), unit.toMillis(time));
    }

    /** The default limit is 25 days, and is taken for none, so that a search does not let it run out. */
    private boolean await(BooleanSupplier condition, long millis) {
        refuseWatcherThread();
        Patience patience = new Patience(Math.max(millis, 0));
        synchronized (events) {
            while (!condition.getAsBoolean()) {
                if (patience.isSpent()) return false;
                Object before = lastEvent;
                try {
                    events.wait(patience.millisLeft());
                } catch (InterruptedException e) {
                    throw new ZkInterruptedException(e);
                }
                if (lastEvent == before) patience.spend();
            }
            return true;
        }
    }

    /** A create whose reply was lost is made again, and so may fail, or leave a second sequential node. */
    public <T> T retryUntilConnected(Callable<T> call) {
        refuseWatcherThread();
        long deadline = retryTimeout < 0 ? 0 : System.currentTimeMillis() + retryTimeout;
        do {
            if (closed) throw new IllegalStateException("ZkClient already closed!");
            try {
                return call.call();
            } catch (KeeperException.ConnectionLossException | KeeperException.SessionExpiredException unanswered) {
                Thread.yield();
                waitUntilConnected(retryTimeout < 0 ? Integer.MAX_VALUE : retryTimeout, TimeUnit.MILLISECONDS);
            } catch (KeeperException e) {
                throw ZkException.create(e);
            } catch (InterruptedException e) {
                throw new ZkInterruptedException(e);
            } catch (Exception e) {
                throw e instanceof RuntimeException unchecked ? unchecked : new RuntimeException(e);
            }
        } while (retryTimeout < 0 || System.currentTimeMillis() < deadline);
        throw new ZkTimeoutException("Operation cannot be retried because of retry timeout (" + retryTimeout
                + " milli seconds)");
    }

    private void refuseWatcherThread() {
        if (Thread.currentThread() == watcherThread) {
            throw new IllegalArgumentException("Must not be done in the zookeeper event thread.");
        }
    }

    private ZooKeeper zk() { return connection.getZookeeper(); }
}
