package org.apache.curator.framework.recipes.cache;

import java.util.function.Consumer;

public interface CuratorCacheBuilder {
    CuratorCacheBuilder withOptions(CuratorCache.Options... options);
    CuratorCacheBuilder withStorage(CuratorCacheStorage storage);
    CuratorCacheBuilder withExceptionHandler(Consumer<Exception> handler);
    CuratorCache build();
}
