package org.apache.curator.framework.recipes.cache;

public interface NodeCacheListener {
    void nodeChanged() throws Exception;
}
