package org.apache.curator.framework.recipes.cache;

import java.io.Closeable;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.stream.Stream;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.WatcherRemoveCuratorFramework;
import org.apache.curator.framework.api.BackgroundCallback;
import org.apache.curator.framework.api.UnhandledErrorListener;
import org.apache.curator.framework.listen.Listenable;
import org.apache.curator.framework.listen.StandardListenerManager;
import org.apache.curator.framework.recipes.cache.TreeCacheEvent.Type;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.framework.state.ConnectionStateListener;
import org.apache.curator.utils.PathUtils;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.data.Stat;
import org.slf4j.LoggerFactory;

/** Keeps two watches on each node of a subtree: on its data and on its children. */
@Deprecated
public class TreeCache implements Closeable {
    public static final class Builder {
        private final CuratorFramework client;
        private final String path;
        private boolean keepsBytes = true, makesParents, unwatched;
        private int maxDepth = Integer.MAX_VALUE;
        private ExecutorService executor;
        private TreeCacheSelector selector = new DefaultTreeCacheSelector();

        private Builder(CuratorFramework client, String path) {
            this.client = Objects.requireNonNull(client);
            this.path = PathUtils.validatePath(path);
        }

        public TreeCache build() { return new TreeCache(this); }
        public Builder setCacheData(boolean on) { return after(() -> keepsBytes = on); }
        public Builder setDataIsCompressed(boolean on) { return after(() -> Caches.refuseCompression(on)); }
        public Builder setCreateParentNodes(boolean on) { return after(() -> makesParents = on); }
        public Builder disableZkWatches(boolean off) { return after(() -> unwatched = off); }
        public Builder setMaxDepth(int depth) { return after(() -> maxDepth = depth); }
        public Builder setSelector(TreeCacheSelector chosen) { return after(() -> selector = chosen); }

        public Builder setExecutor(ExecutorService chosen) {
            return after(() -> executor = Objects.requireNonNull(chosen));
        }

        public Builder setExecutor(ThreadFactory threads) {
            return setExecutor(Executors.newSingleThreadExecutor(threads));
        }

        private Builder after(Runnable setting) {
            setting.run();
            return this;
        }
    }

    private final StandardListenerManager<TreeCacheListener> listeners = StandardListenerManager.standard();
    private final StandardListenerManager<UnhandledErrorListener> errorListeners = StandardListenerManager.standard();
    private final ConnectionStateListener onState = (c, state) -> attempt(() -> follow(state));
    private final WatcherRemoveCuratorFramework client;
    private final boolean keepsBytes, makesParents, unwatched;
    private final TreeCacheSelector selector;
    private final ExecutorService executor;
    private final Node root;
    private Caches.Phase phase = Caches.Phase.LATENT;
    private int unanswered;
    private boolean initialized;

    public TreeCache(CuratorFramework client, String path) { this(new Builder(client, path)); }

    private TreeCache(Builder from) {
        client = from.client.newWatcherRemoveCuratorFramework();
        keepsBytes = from.keepsBytes;
        makesParents = from.makesParents;
        unwatched = from.unwatched;
        selector = Objects.requireNonNull(from.selector, "selector cannot be null");
        executor = from.executor != null
                ? from.executor : Executors.newSingleThreadExecutor(Caches.threads("TreeCache"));
        root = new Node(from.path, null, from.maxDepth);
    }

    public static Builder newBuilder(CuratorFramework client, String path) { return new Builder(client, path); }

    public Listenable<TreeCacheListener> getListenable() { return listeners; }
    public Listenable<UnhandledErrorListener> getUnhandledErrorListenable() { return errorListeners; }
    public Iterator<ChildData> iterator() { return root.contents().iterator(); }
    public int size() { return (int) root.contents().count(); }

    public TreeCache start() throws Exception {
        Caches.require(phase == Caches.Phase.LATENT, "already started");
        phase = Caches.Phase.STARTED;
        if (makesParents) client.createContainers(root.path);
        client.getConnectionStateListenable().addListener(onState);
        if (client.getZookeeperClient().isConnected()) root.read();
        return this;
    }

    public void close() {
        if (phase != Caches.Phase.STARTED) return;
        phase = Caches.Phase.CLOSED;
        client.removeWatchers();
        client.getConnectionStateListenable().removeListener(onState);
        listeners.clear();
        executor.shutdown();
        attempt(() -> root.vanish());
    }

    public ChildData getCurrentData(String path) {
        Node node = find(path);
        return node == null ? null : node.data;
    }

    public Map<String, ChildData> getCurrentChildren(String path) {
        Node node = find(path);
        if (node == null || node.data == null) return null;
        Map<String, ChildData> known = new LinkedHashMap<String, ChildData>();
        node.children.forEach((name, child) -> {
            if (child.data != null) known.put(name, child.data);
        });
        return Collections.unmodifiableMap(known);
    }

    private Node find(String path) {
        if (PathUtils.validatePath(path).equals(root.path)) return root;
        int slash = path.lastIndexOf('/');
        Node parent = path.equals("/") ? null : find(path.substring(0, Math.max(slash, 1)));
        return parent == null ? null : parent.children.get(path.substring(slash + 1));
    }

    private void follow(ConnectionState state) throws Exception {
        switch (state) {
            case CONNECTED -> root.read();
            case SUSPENDED -> tell(Type.CONNECTION_SUSPENDED, null, null);
            case LOST -> {
                initialized = false;
                tell(Type.CONNECTION_LOST, null, null);
            }
            case RECONNECTED -> {
                root.readSubtree();
                tell(Type.CONNECTION_RECONNECTED, null, null);
            }
            default -> {}
        }
    }

    private void tell(Type type, ChildData data, ChildData old) {
        if (phase == Caches.Phase.CLOSED) return;
        TreeCacheEvent event = new TreeCacheEvent(type, data, old);
        executor.execute(() -> listeners.forEach(listener -> attempt(() -> listener.childEvent(client, event))));
    }

    private void attempt(Caches.Work work) {
        Caches.attempt(work, e -> {
            if (errorListeners.size() == 0) LoggerFactory.getLogger(TreeCache.class).error("", e);
            errorListeners.forEach(listener -> listener.unhandledError("", e));
        });
    }

    private final class Node implements Watcher {
        final String path;
        final Node parent;
        final int levelsBelow;
        Map<String, Node> children = new ConcurrentHashMap<String, Node>();
        /** Null until it has been read, and once it is gone. Only the root comes back: another gets a new Node. */
        ChildData data;
        boolean gone;

        Node(String path, Node parent, int levelsBelow) {
            this.path = path;
            this.parent = parent;
            this.levelsBelow = levelsBelow;
        }

        Stream<ChildData> contents() {
            if (data == null) return Stream.empty();
            return Stream.concat(Stream.of(data), children.values().stream().flatMap(child -> child.contents()));
        }

        public void process(WatchedEvent event) {
            attempt(() -> {
                switch (event.getType()) {
                    case NodeCreated -> read();
                    case NodeDataChanged -> readData();
                    case NodeChildrenChanged -> readChildren();
                    case NodeDeleted -> vanish();
                    default -> {}
                }
            });
        }

        void readSubtree() throws Exception {
            read();
            for (Node child : children.values()) child.readSubtree();
        }

        /** The count is held up in between, lest the first reply seem to be the last. */
        void read() throws Exception {
            unanswered++;
            readData();
            readChildren();
            unanswered--;
        }

        private void readData() throws Exception {
            if (phase != Caches.Phase.STARTED) return;
            BackgroundCallback onReply = expect(
                    (c, reply) -> store(new ChildData(path, reply.getStat(), reply.getData())));
            (unwatched ? client.getData().inBackground(onReply) : client.getData().usingWatcher(this)
                    .inBackground(onReply)).forPath(path);
        }

        private void readChildren() throws Exception {
            if (phase != Caches.Phase.STARTED || levelsBelow <= 0 || !selector.traverseChildren(path)) return;
            BackgroundCallback onReply = expect((c, reply) -> adopt(reply.getChildren(), reply.getStat()));
            (unwatched ? client.getChildren().inBackground(onReply) : client.getChildren().usingWatcher(this)
                    .inBackground(onReply)).forPath(path);
        }

        private BackgroundCallback expect(BackgroundCallback onSuccess) {
            unanswered++;
            return (c, reply) -> {
                if (reply.getResultCode() == Caches.OK) onSuccess.processResult(c, reply);
                if (reply.getResultCode() == Caches.NO_NODE) vanish();
                answered();
            };
        }

        private void answered() {
            if (--unanswered != 0 || initialized) return;
            initialized = true;
            tell(Type.INITIALIZED, null, null);
        }

        private void store(ChildData read) {
            ChildData old = data;
            if (old != null ? read.getStat().getMzxid() <= old.getStat().getMzxid() : gone && parent != null) return;
            gone = false;
            data = keepsBytes ? read : Caches.withoutBytes(read);
            tell(old == null ? Type.NODE_ADDED : Type.NODE_UPDATED, read, old);
        }

        private void adopt(List<String> names, Stat stat) throws Exception {
            if (data != null && data.getStat().getMzxid() == stat.getMzxid()) {
                data = new ChildData(path, stat, data.getData());
            }
            for (String name : new TreeSet<String>(names)) {
                Node child = new Node(ZKPaths.makePath(path, name), this, levelsBelow - 1);
                if (children.containsKey(name) || !selector.acceptChild(child.path)) continue;
                children.put(name, child);
                child.read();
            }
        }

        void vanish() throws Exception {
            if (gone) return;
            ChildData old = data;
            Collection<Node> orphans = children.values();
            gone = true;
            data = null;
            children = new ConcurrentHashMap<String, Node>();
            for (Node orphan : orphans) orphan.vanish();
            if (old != null) tell(Type.NODE_REMOVED, old, null);
            if (parent != null) parent.children.remove(ZKPaths.getNodeFromPath(path), this);
            else if (phase != Caches.Phase.CLOSED) awaitReturn();
        }

        /** As in Curator, this reply is counted although its request was not. */
        private void awaitReturn() throws Exception {
            BackgroundCallback onReply = (c, reply) -> {
                if (reply.getResultCode() == Caches.OK) {
                    gone = false;
                    read();
                }
                answered();
            };
            (unwatched ? client.checkExists().inBackground(onReply) : client.checkExists().usingWatcher(this)
                    .inBackground(onReply)).forPath(path);
        }
    }
}
