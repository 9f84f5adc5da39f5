package org.apache.curator.framework.recipes.cache;

import java.util.function.Consumer;
import org.apache.curator.framework.CuratorFramework;

public interface CuratorCacheListenerBuilder {
    @FunctionalInterface
    interface ChangeListener {
        void event(ChildData oldNode, ChildData node);
    }

    CuratorCacheListenerBuilder forAll(CuratorCacheListener listener);
    CuratorCacheListenerBuilder forCreates(Consumer<ChildData> listener);
    CuratorCacheListenerBuilder forChanges(ChangeListener listener);
    CuratorCacheListenerBuilder forCreatesAndChanges(ChangeListener listener);
    CuratorCacheListenerBuilder forDeletes(Consumer<ChildData> listener);
    CuratorCacheListenerBuilder forInitialized(Runnable listener);
    CuratorCacheListenerBuilder forPathChildrenCache(String root, CuratorFramework client,
            PathChildrenCacheListener listener);
    CuratorCacheListenerBuilder forTreeCache(CuratorFramework client, TreeCacheListener listener);
    CuratorCacheListenerBuilder forNodeCache(NodeCacheListener listener);
    CuratorCacheListenerBuilder afterInitialized();
    CuratorCacheListener build();
}
