package org.apache.curator.framework.recipes.cache;

import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.WatcherRemoveCuratorFramework;
import org.apache.curator.framework.api.BackgroundCallback;
import org.apache.curator.framework.listen.Listenable;
import org.apache.curator.framework.listen.StandardListenerManager;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.framework.state.ConnectionStateListener;
import org.apache.curator.utils.PathUtils;
import org.apache.zookeeper.Watcher;
import org.slf4j.LoggerFactory;

/** Any event leads to exists and then getData, each with a watch. Listeners run on ZooKeeper's event thread. */
@Deprecated
public class NodeCache implements Closeable {
    private final StandardListenerManager<NodeCacheListener> listeners = StandardListenerManager.standard();
    private final Watcher watcher = event -> Caches.attempt(() -> look(), e -> handleException(e));
    private final ConnectionStateListener onState = (c, state) -> follow(state);
    private final WatcherRemoveCuratorFramework client;
    private final String path;
    private Caches.Phase phase = Caches.Phase.LATENT;
    private boolean cutOff;
    private ChildData current;

    public NodeCache(CuratorFramework client, String path) { this(client, path, false); }

    public NodeCache(CuratorFramework client, String path, boolean compressed) {
        Caches.refuseCompression(compressed);
        this.client = client.newWatcherRemoveCuratorFramework();
        this.path = PathUtils.validatePath(path);
    }

    public CuratorFramework getClient() { return client; }
    public String getPath() { return path; }
    public ChildData getCurrentData() { return current; }
    public void start() throws Exception { start(false); }
    protected void handleException(Throwable e) { LoggerFactory.getLogger(getClass()).error("", e); }

    public Listenable<NodeCacheListener> getListenable() {
        Caches.require(phase != Caches.Phase.CLOSED, "Closed");
        return listeners;
    }

    public void start(boolean readFirst) throws Exception {
        Caches.require(phase == Caches.Phase.LATENT, "Cannot be started more than once");
        phase = Caches.Phase.STARTED;
        client.getConnectionStateListenable().addListener(onState);
        if (readFirst) {
            client.checkExists().creatingParentContainersIfNeeded().forPath(path);
            current = Caches.read(client, path);
        }
        look();
    }

    public void rebuild() throws Exception {
        Caches.require(phase == Caches.Phase.STARTED, "Not started");
        current = Caches.read(client, path);
        look();
    }

    public void close() throws IOException {
        if (phase != Caches.Phase.STARTED) return;
        phase = Caches.Phase.CLOSED;
        client.removeWatchers();
        listeners.clear();
        client.getConnectionStateListenable().removeListener(onState);
    }

    private void follow(ConnectionState state) {
        boolean wasCutOff = cutOff;
        cutOff = state != ConnectionState.CONNECTED && state != ConnectionState.RECONNECTED;
        if (wasCutOff) Caches.attempt(() -> look(), e -> handleException(e));
    }

    private void look() throws Exception {
        if (phase != Caches.Phase.STARTED || cutOff) return;
        BackgroundCallback onData = (c, reply) -> {
            if (reply.getResultCode() == Caches.OK) become(new ChildData(path, reply.getStat(), reply.getData()));
        };
        BackgroundCallback onStat = (c, reply) -> {
            if (reply.getResultCode() == Caches.NO_NODE) become(null);
            if (reply.getResultCode() == Caches.OK) {
                client.getData().usingWatcher(watcher).inBackground(onData).forPath(path);
            }
        };
        client.checkExists().creatingParentContainersIfNeeded().usingWatcher(watcher).inBackground(onStat)
                .forPath(path);
    }

    private void become(ChildData node) {
        if (Objects.equals(current, node)) return;
        current = node;
        listeners.forEach(listener -> Caches.attempt(() -> listener.nodeChanged(),
                e -> LoggerFactory.getLogger(getClass()).error("Calling listener", e)));
    }
}
