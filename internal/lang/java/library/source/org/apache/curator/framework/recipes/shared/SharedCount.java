package org.apache.curator.framework.recipes.shared;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.Executor;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.WatcherRemoveCuratorFramework;
import org.apache.curator.framework.api.CuratorEvent;
import org.apache.curator.framework.api.CuratorWatcher;
import org.apache.curator.framework.listen.StandardListenerManager;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.framework.state.ConnectionStateListener;
import org.apache.curator.utils.PathUtils;
import org.apache.curator.utils.ThreadUtils;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.data.Stat;
import org.slf4j.LoggerFactory;

/** A number in a node. Reads are answered from a copy that a watch keeps up, so they may be behind. */
public class SharedCount implements Closeable, SharedCountReader {
    private final StandardListenerManager<SharedCountListener> listeners = StandardListenerManager.standard();
    private final ConnectionStateListener onState = (c, state) -> follow(state);
    private final CuratorWatcher watcher = event -> {
        if (isOpen() && event.getType() != EventType.None) readLater();
    };
    private final WatcherRemoveCuratorFramework client;
    private final String path;
    private byte[] data;
    private int version = -1;
    private boolean started, closed;

    public SharedCount(CuratorFramework client, String path, int seedValue) {
        this.client = client.newWatcherRemoveCuratorFramework();
        this.path = PathUtils.validatePath(path);
        data = encode(seedValue);
    }

    public int getCount() { return ByteBuffer.wrap(data).getInt(); }
    public VersionedValue<Integer> getVersionedValue() { return new VersionedValue<Integer>(version, getCount()); }
    public void setCount(int newCount) throws Exception { requireOpen(); write(newCount, -1); }
    @Deprecated public boolean trySetCount(int newCount) throws Exception { return trySetCount(getVersionedValue(), newCount); }
    public void addListener(SharedCountListener listener) { listeners.addListener(listener); }
    public void addListener(SharedCountListener listener, Executor executor) { listeners.addListener(listener, executor); }
    public void removeListener(SharedCountListener listener) { listeners.removeListener(listener); }

    public boolean trySetCount(VersionedValue<Integer> previous, int newCount) throws Exception {
        requireOpen();
        if (previous.getVersion() != version || previous.getValue() != getCount()) return false;
        try {
            write(newCount, version);
            return true;
        } catch (KeeperException.BadVersionException overtaken) {
            read();
            return false;
        }
    }

    public void start() throws Exception {
        if (started || closed) throw new IllegalStateException("Cannot be started more than once");
        started = true;
        client.getConnectionStateListenable().addListener(onState);
        try {
            client.create().creatingParentContainersIfNeeded().forPath(path, data);
        } catch (KeeperException.NodeExistsException seededByAnother) {
            // Its number counts, and the seed does not.
        }
        read();
    }

    public void close() throws IOException {
        closed = true;
        client.removeWatchers();
        client.getConnectionStateListenable().removeListener(onState);
        listeners.clear();
    }

    private boolean isOpen() { return started && !closed; }
    private void requireOpen() { if (!isOpen()) throw new IllegalStateException("not started"); }
    private static byte[] encode(int count) { return ByteBuffer.allocate(4).putInt(count).array(); }

    private void write(int count, int expectedVersion) throws Exception {
        byte[] written = encode(count);
        keepIfNewer(written, client.setData().withVersion(expectedVersion).forPath(path, written));
    }

    private void read() throws Exception {
        Stat stat = new Stat();
        keepIfNewer(client.getData().storingStatIn(stat).usingWatcher(watcher).forPath(path), stat);
    }

    private void readLater() throws Exception {
        client.getData().usingWatcher(watcher).inBackground((c, reply) -> announce(reply)).forPath(path);
    }

    /** Newer goes by version, so a node that is deleted and made again is ignored until it has caught up. */
    private void keepIfNewer(byte[] found, Stat stat) {
        if (stat.getVersion() <= version) return;
        version = stat.getVersion();
        data = found;
    }

    private void announce(CuratorEvent reply) {
        if (reply.getResultCode() != KeeperException.Code.OK.intValue()) return;
        keepIfNewer(reply.getData(), reply.getStat());
        int count = getCount();
        listeners.forEach(listener -> {
            try {
                listener.countHasChanged(this, count);
            } catch (Exception e) {
                report("From SharedValue listener", e);
            }
        });
    }

    private void follow(ConnectionState state) {
        listeners.forEach(listener -> listener.stateChanged(client, state));
        try {
            if (state.isConnected()) readLater();
        } catch (Exception e) {
            report("Could not read value after reconnect", e);
        }
    }

    private static void report(String message, Exception e) {
        ThreadUtils.checkInterrupted(e);
        LoggerFactory.getLogger(SharedCount.class).error(message, e);
    }
}
