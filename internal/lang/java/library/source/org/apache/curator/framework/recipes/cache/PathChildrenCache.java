package org.apache.curator.framework.recipes.cache;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.WatcherRemoveCuratorFramework;
import org.apache.curator.framework.api.BackgroundCallback;
import org.apache.curator.framework.listen.Listenable;
import org.apache.curator.framework.listen.StandardListenerManager;
import org.apache.curator.framework.recipes.cache.PathChildrenCacheEvent.Type;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.framework.state.ConnectionStateListener;
import org.apache.curator.utils.PathUtils;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.data.Stat;
import org.slf4j.LoggerFactory;

/**
 * Watches a node's list of children and each child's data. One thread of its own starts the reads and calls the
 * listeners.
 */
@Deprecated
public class PathChildrenCache implements Closeable {
    public enum StartMode { NORMAL, BUILD_INITIAL_CACHE, POST_INITIALIZED_EVENT }

    /** Why the children are listed. Only ALL reads those that are known, and the parent is made again only once. */
    private enum Listing { NEW, ALL, FIRST, AFTER_NO_PARENT }

    private final StandardListenerManager<PathChildrenCacheListener> listeners = StandardListenerManager.standard();
    private final Map<String, ChildData> children = new ConcurrentHashMap<String, ChildData>();
    /** The listings and the paths that wait for the thread. None waits twice. */
    private final List<Object> queued = new LinkedList<Object>();
    private final Watcher parentWatcher = event -> list(Listing.NEW);
    private final Watcher childWatcher = event -> {
        if (event.getType() == Watcher.Event.EventType.NodeDeleted) remove(event.getPath());
        if (event.getType() == Watcher.Event.EventType.NodeDataChanged) {
            queue(event.getPath(), () -> read(event.getPath()));
        }
    };
    private final ConnectionStateListener onState = (c, state) -> follow(state);
    private final WatcherRemoveCuratorFramework client;
    private final String path;
    private final boolean keepsBytes;
    private final ExecutorService executor;
    private boolean ownsExecutor, parentMade;
    private Caches.Phase phase = Caches.Phase.LATENT;
    /** While INITIALIZED is owed: each child by name, empty until it has been read. */
    private Map<String, Optional<ChildData>> initial;

    public PathChildrenCache(CuratorFramework client, String path, boolean keepsBytes) {
        this(client, path, keepsBytes, Caches.threads("PathChildrenCache"));
    }

    public PathChildrenCache(CuratorFramework client, String path, boolean keepsBytes, ThreadFactory threads) {
        this(client, path, keepsBytes, false, threads);
    }

    public PathChildrenCache(CuratorFramework client, String path, boolean keepsBytes, boolean compressed,
            ThreadFactory threads) {
        this(client, path, keepsBytes, compressed, Executors.newSingleThreadExecutor(threads));
        ownsExecutor = true;
    }

    public PathChildrenCache(CuratorFramework client, String path, boolean keepsBytes, boolean compressed,
            ExecutorService executor) {
        Caches.refuseCompression(compressed);
        this.client = client.newWatcherRemoveCuratorFramework();
        this.path = PathUtils.validatePath(path);
        this.keepsBytes = keepsBytes;
        this.executor = executor;
    }

    public Listenable<PathChildrenCacheListener> getListenable() { return listeners; }
    public List<ChildData> getCurrentData() { return List.copyOf(new TreeSet<ChildData>(children.values())); }
    public ChildData getCurrentData(String child) { return children.get(child); }
    public void clear() { children.clear(); }
    public void clearDataBytes(String child) { clearDataBytes(child, -1); }
    public void start() throws Exception { start(StartMode.NORMAL); }

    public void start(boolean readFirst) throws Exception {
        start(readFirst ? StartMode.BUILD_INITIAL_CACHE : StartMode.NORMAL);
    }

    protected void handleException(Throwable e) { LoggerFactory.getLogger(getClass()).error("", e); }

    public void start(StartMode mode) throws Exception {
        Caches.require(phase == Caches.Phase.LATENT, "already started");
        phase = Caches.Phase.STARTED;
        Objects.requireNonNull(mode, "mode cannot be null");
        client.getConnectionStateListenable().addListener(onState);
        if (mode == StartMode.POST_INITIALIZED_EVENT) initial = new ConcurrentHashMap<String, Optional<ChildData>>();
        if (mode == StartMode.BUILD_INITIAL_CACHE) rebuild();
        else list(mode == StartMode.NORMAL ? Listing.NEW : Listing.FIRST);
    }

    public void close() throws IOException {
        if (phase != Caches.Phase.STARTED) return;
        phase = Caches.Phase.CLOSED;
        client.getConnectionStateListenable().removeListener(onState);
        listeners.clear();
        if (ownsExecutor) executor.shutdownNow();
        client.removeWatchers();
    }

    public void rebuild() throws Exception {
        Caches.require(phase == Caches.Phase.STARTED, "cache has been closed");
        ensurePath();
        clear();
        for (String name : client.getChildren().forPath(path)) readSilently(ZKPaths.makePath(path, name));
        list(Listing.ALL);
    }

    public void rebuildNode(String child) throws Exception {
        if (!ZKPaths.getPathAndNode(child).getPath().equals(path)) {
            throw new IllegalArgumentException("Node is not part of this cache: " + child);
        }
        Caches.require(phase == Caches.Phase.STARTED, "cache has been closed");
        ensurePath();
        readSilently(child);
        list(Listing.ALL);
    }

    public void clearAndRefresh() throws Exception {
        children.clear();
        list(Listing.NEW);
    }

    public boolean clearDataBytes(String child, int version) {
        ChildData node = children.get(child);
        if (node == null || version >= 0 && version != node.getStat().getVersion()) return false;
        children.put(child, Caches.withoutBytes(node));
        return true;
    }

    protected void ensurePath() throws Exception {
        if (parentMade) return;
        parentMade = true;
        client.createContainers(path);
    }

    protected void remove(String child) {
        ChildData old = children.remove(child);
        if (old != null) tell(new PathChildrenCacheEvent(Type.CHILD_REMOVED, old));
        if (initial != null) initial.remove(ZKPaths.getNodeFromPath(child));
        announceIfInitialized();
    }

    private void readSilently(String child) throws Exception {
        Stat stat = keepsBytes ? null : client.checkExists().forPath(child);
        ChildData node = keepsBytes ? Caches.read(client, child) : stat == null
                ? null : new ChildData(child, stat, null);
        if (node == null) children.remove(child);
        else children.put(child, node);
    }

    private void follow(ConnectionState state) {
        if (state == ConnectionState.READ_ONLY) return;
        if (state.isConnected()) list(Listing.ALL);
        Type type = state.isConnected() ? Type.CONNECTION_RECONNECTED : state == ConnectionState.LOST
                ? Type.CONNECTION_LOST : Type.CONNECTION_SUSPENDED;
        tell(new PathChildrenCacheEvent(type, null));
    }

    private void list(Listing why) {
        BackgroundCallback onReply = whileOpen((c, reply) -> {
            if (reply.getResultCode() == Caches.OK) compare(reply.getChildren(), why == Listing.ALL);
            if (reply.getResultCode() != Caches.NO_NODE) return;
            parentMade = false;
            if (why != Listing.AFTER_NO_PARENT) list(Listing.AFTER_NO_PARENT);
        });
        queue(why, () -> {
            ensurePath();
            client.getChildren().usingWatcher(parentWatcher).inBackground(onReply).forPath(path);
        });
    }

    private void compare(List<String> names, boolean readsAll) throws Exception {
        Set<String> gone = new HashSet<String>(children.keySet());
        for (String name : names) gone.remove(ZKPaths.makePath(path, name));
        for (String child : gone) remove(child);
        for (String name : names) {
            String child = ZKPaths.makePath(path, name);
            if (readsAll || !children.containsKey(child)) read(child);
            if (initial != null) initial.put(name, Optional.<ChildData>empty());
        }
        announceIfInitialized();
    }

    private void read(String child) throws Exception {
        client.getData().usingWatcher(childWatcher).inBackground(whileOpen((c, reply) -> {
            if (reply.getResultCode() == Caches.OK) {
                store(new ChildData(child, reply.getStat(), keepsBytes ? reply.getData() : null));
            }
            if (reply.getResultCode() == Caches.NO_NODE) remove(child);
        })).forPath(child);
    }

    private void store(ChildData node) {
        ChildData old = children.put(node.getPath(), node);
        if (old == null || old.getStat().getMzxid() != node.getStat().getMzxid()) {
            tell(new PathChildrenCacheEvent(old == null ? Type.CHILD_ADDED : Type.CHILD_UPDATED, node));
        }
        if (initial != null) initial.put(ZKPaths.getNodeFromPath(node.getPath()), Optional.of(node));
        announceIfInitialized();
    }

    private void announceIfInitialized() {
        if (initial == null || initial.containsValue(Optional.empty())) return;
        PathChildrenCacheEvent event = new PathChildrenCacheEvent(Type.INITIALIZED, null);
        event.initialData = initial.values().stream().map(node -> node.get()).toList();
        initial = null;
        tell(event);
    }

    /** A reply that comes after closing has set a watch, which must go too. */
    private BackgroundCallback whileOpen(BackgroundCallback callback) {
        return (c, reply) -> {
            if (phase == Caches.Phase.CLOSED) client.removeWatchers();
            else callback.processResult(c, reply);
        };
    }

    private void tell(PathChildrenCacheEvent event) {
        submit(() -> listeners.forEach(
                listener -> Caches.attempt(() -> listener.childEvent(client, event), e -> handleException(e))));
    }

    private void queue(Object key, Caches.Work work) {
        if (queued.contains(key)) return;
        queued.add(key);
        submit(() -> {
            queued.remove(key);
            work.run();
        });
    }

    private void submit(Caches.Work work) {
        if (phase != Caches.Phase.STARTED) return;
        executor.execute(() -> {
            if (phase == Caches.Phase.CLOSED) return;
            Caches.attempt(work, e -> {
                if (phase != Caches.Phase.CLOSED) handleException(e);
            });
        });
    }
}
