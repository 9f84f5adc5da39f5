package org.apache.curator.framework.recipes.cache;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

public interface CuratorCacheStorage extends CuratorCacheAccessor {
    Optional<ChildData> put(ChildData node);
    Optional<ChildData> remove(String path);
    void clear();

    static CuratorCacheStorage standard() { return holding(node -> node); }
    static CuratorCacheStorage dataNotCached() { return holding(node -> Caches.withoutBytes(node)); }

    private static CuratorCacheStorage holding(UnaryOperator<ChildData> kept) {
        Map<String, ChildData> nodes = new ConcurrentHashMap<String, ChildData>();
        return new CuratorCacheStorage() {
            public Optional<ChildData> put(ChildData node) {
                return Optional.ofNullable(nodes.put(node.getPath(), kept.apply(node)));
            }

            public Optional<ChildData> remove(String path) { return Optional.ofNullable(nodes.remove(path)); }
            public Optional<ChildData> get(String path) { return Optional.ofNullable(nodes.get(path)); }
            public void clear() { nodes.clear(); }
            public int size() { return nodes.size(); }
            public Stream<ChildData> stream() { return nodes.values().stream(); }
        };
    }
}
