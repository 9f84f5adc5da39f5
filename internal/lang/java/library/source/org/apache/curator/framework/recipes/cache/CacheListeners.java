package org.apache.curator.framework.recipes.cache;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.curator.framework.CuratorFramework;

/** Joins listeners of several kinds into one for a CuratorCache. */
final class CacheListeners implements CuratorCacheListenerBuilder {
    private final List<CuratorCacheListener> parts = new ArrayList<CuratorCacheListener>();
    private boolean deafAtFirst;

    public CuratorCacheListenerBuilder forAll(CuratorCacheListener listener) {
        parts.add(listener);
        return this;
    }

    public CuratorCacheListenerBuilder afterInitialized() {
        deafAtFirst = true;
        return this;
    }

    public CuratorCacheListenerBuilder forCreates(Consumer<ChildData> listener) {
        return only(CuratorCacheListener.Type.NODE_CREATED, (old, node) -> listener.accept(node));
    }

    public CuratorCacheListenerBuilder forChanges(ChangeListener listener) {
        return only(CuratorCacheListener.Type.NODE_CHANGED, listener);
    }

    public CuratorCacheListenerBuilder forDeletes(Consumer<ChildData> listener) {
        return only(CuratorCacheListener.Type.NODE_DELETED, (old, node) -> listener.accept(old));
    }

    public CuratorCacheListenerBuilder forCreatesAndChanges(ChangeListener listener) {
        return only(CuratorCacheListener.Type.NODE_CREATED, listener).forChanges(listener);
    }

    public CuratorCacheListenerBuilder forNodeCache(NodeCacheListener listener) {
        return forAll((type, old, node) -> unchecked(() -> listener.nodeChanged()));
    }

    public CuratorCacheListenerBuilder forInitialized(Runnable listener) {
        return forAll(new CuratorCacheListener() {
            public void event(CuratorCacheListener.Type type, ChildData old, ChildData node) {}
            public void initialized() { listener.run(); }
        });
    }

    // The older kinds of event begin with added, updated and removed, in the order of CuratorCacheListener.Type.

    public CuratorCacheListenerBuilder forPathChildrenCache(String root, CuratorFramework client,
            PathChildrenCacheListener listener) {
        Objects.requireNonNull(root, "rootPath cannot be null");
        Consumer<PathChildrenCacheEvent> tell = event -> unchecked(() -> listener.childEvent(client, event));
        return forAll((type, old, node) -> {
            ChildData subject = node != null ? node : old;
            if (!subject.getPath().equals(root)) {
                tell.accept(new PathChildrenCacheEvent(PathChildrenCacheEvent.Type.values()[type.ordinal()], subject));
            }
        }).forInitialized(() -> tell.accept(new PathChildrenCacheEvent(PathChildrenCacheEvent.Type.INITIALIZED, null)));
    }

    public CuratorCacheListenerBuilder forTreeCache(CuratorFramework client, TreeCacheListener listener) {
        Consumer<TreeCacheEvent> tell = event -> unchecked(() -> listener.childEvent(client, event));
        return forAll((type, old, node) -> {
            TreeCacheEvent.Type kind = TreeCacheEvent.Type.values()[type.ordinal()];
            tell.accept(node != null ? new TreeCacheEvent(kind, node, old) : new TreeCacheEvent(kind, old));
        }).forInitialized(() -> tell.accept(new TreeCacheEvent(TreeCacheEvent.Type.INITIALIZED, null)));
    }

    public CuratorCacheListener build() {
        List<CuratorCacheListener> all = new ArrayList<CuratorCacheListener>(parts);
        return new CuratorCacheListener() {
            private boolean deaf = deafAtFirst;

            public void event(CuratorCacheListener.Type type, ChildData old, ChildData node) {
                if (!deaf) for (CuratorCacheListener part : all) part.event(type, old, node);
            }

            public void initialized() {
                deaf = false;
                for (CuratorCacheListener part : all) part.initialized();
            }
        };
    }

    private CuratorCacheListenerBuilder only(CuratorCacheListener.Type wanted, ChangeListener listener) {
        return forAll((type, old, node) -> {
            if (type == wanted) listener.event(old, node);
        });
    }

    private static void unchecked(Caches.Work work) {
        Caches.attempt(work, e -> {
            throw new RuntimeException(e);
        });
    }
}
