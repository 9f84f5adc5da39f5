package org.apache.curator.framework.recipes.cache;

@FunctionalInterface
public interface CuratorCacheListener {
    enum Type { NODE_CREATED, NODE_CHANGED, NODE_DELETED }

    void event(Type type, ChildData oldData, ChildData data);
    default void initialized() {}

    static CuratorCacheListenerBuilder builder() { return new CacheListeners(); }
}
