package org.apache.curator.framework.recipes.cache;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.api.BackgroundCallback;
import org.apache.curator.framework.api.CuratorEvent;
import org.apache.curator.framework.listen.Listenable;
import org.apache.curator.framework.listen.StandardListenerManager;
import org.apache.curator.framework.recipes.watch.PersistentWatcher;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.data.Stat;
import org.slf4j.LoggerFactory;

/**
 * One persistent watch says where to look, and a read says what is there. What came and went in between is never seen.
 */
final class CuratorCacheImpl implements CuratorCache {
    static final class Builder implements CuratorCacheBuilder {
        private final CuratorFramework client;
        private final String path;
        private List<CuratorCache.Options> options = List.of();
        private CuratorCacheStorage storage;
        private Consumer<Exception> onFailure;

        Builder(CuratorFramework client, String path) {
            this.client = client;
            this.path = path;
        }

        public CuratorCacheBuilder withOptions(CuratorCache.Options... chosen) {
            options = chosen == null ? List.of() : List.of(chosen);
            return this;
        }

        public CuratorCacheBuilder withStorage(CuratorCacheStorage chosen) {
            storage = chosen;
            return this;
        }

        public CuratorCacheBuilder withExceptionHandler(Consumer<Exception> handler) {
            onFailure = handler;
            return this;
        }

        public CuratorCache build() { return new CuratorCacheImpl(this); }
    }

    private final StandardListenerManager<CuratorCacheListener> listeners = StandardListenerManager.standard();
    private final CuratorFramework client;
    private final String root;
    private final boolean recursive, keepsOnClose;
    private final CuratorCacheStorage storage;
    private final Consumer<Exception> onFailure;
    private final PersistentWatcher watch;
    private boolean running, initialized;
    /** The reads that are on their way, counted until the cache is initialized. */
    private int unanswered;

    private CuratorCacheImpl(Builder from) {
        Caches.refuseCompression(from.options.contains(CuratorCache.Options.COMPRESSED_DATA));
        client = from.client;
        root = from.path;
        recursive = !from.options.contains(CuratorCache.Options.SINGLE_NODE_CACHE);
        keepsOnClose = from.options.contains(CuratorCache.Options.DO_NOT_CLEAR_ON_CLOSE);
        storage = from.storage != null ? from.storage : CuratorCacheStorage.standard();
        onFailure = from.onFailure != null
                ? from.onFailure : e -> LoggerFactory.getLogger(getClass()).error("CuratorCache error", e);
        watch = new PersistentWatcher(client, root, recursive);
        watch.getResetListenable().addListener(() -> readEverything());
        watch.getListenable().addListener(event -> {
            switch (event.getType()) {
                case NodeCreated, NodeDataChanged -> read(event.getPath());
                case NodeDeleted -> forget(event.getPath());
                default -> {}
            }
        });
    }

    public Listenable<CuratorCacheListener> listenable() { return listeners; }
    public Optional<ChildData> get(String path) { return storage.get(path); }
    public int size() { return storage.size(); }
    public Stream<ChildData> stream() { return storage.stream(); }

    public void start() {
        running = true;
        watch.start();
    }

    public void close() {
        if (!running) return;
        running = false;
        watch.close();
        if (!keepsOnClose) storage.clear();
    }

    private void readEverything() {
        read(root);
        storage.stream().forEach(node -> {
            if (!node.getPath().equals(root)) read(node.getPath());
        });
    }

    private void read(String path) {
        if (running) {
            Caches.attempt(() -> client.getData().inBackground(expect(reply -> store(reply))).forPath(path), onFailure);
        }
    }

    private void store(CuratorEvent reply) {
        String path = reply.getPath();
        Stat stat = reply.getStat();
        ChildData node = new ChildData(path, stat, reply.getData()), old = storage.put(node).orElse(null);
        if (old == null) tell(listener -> listener.event(CuratorCacheListener.Type.NODE_CREATED, null, node));
        else if (old.getStat().getVersion() != stat.getVersion()) tell(
                listener -> listener.event(CuratorCacheListener.Type.NODE_CHANGED, old, node));
        if (!running || !recursive || old != null && old.getStat().getCversion() == stat.getCversion()) return;
        BackgroundCallback onChildren = expect(listing -> listing.getChildren()
                .forEach(child -> read(ZKPaths.makePath(path, child))));
        Caches.attempt(() -> client.getChildren().inBackground(onChildren).forPath(path), onFailure);
    }

    private void forget(String path) {
        ChildData old = storage.remove(path).orElse(null);
        if (old != null) tell(listener -> listener.event(CuratorCacheListener.Type.NODE_DELETED, old, null));
    }

    private BackgroundCallback expect(Consumer<CuratorEvent> onSuccess) {
        if (!initialized) unanswered++;
        return (c, reply) -> {
            int code = reply.getResultCode();
            if (code == Caches.OK) onSuccess.accept(reply);
            else if (code == Caches.NO_NODE) forget(reply.getPath());
            else onFailure.accept(KeeperException.create(KeeperException.Code.get(code)));
            if (initialized || --unanswered > 0) return;
            initialized = true;
            tell(listener -> listener.initialized());
        };
    }

    private void tell(Consumer<CuratorCacheListener> news) {
        if (running) client.runSafe(() -> listeners.forEach(news));
    }
}
