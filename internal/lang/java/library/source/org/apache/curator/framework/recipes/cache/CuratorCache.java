package org.apache.curator.framework.recipes.cache;

import java.io.Closeable;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.listen.Listenable;

public interface CuratorCache extends Closeable, CuratorCacheAccessor {
    enum Options { SINGLE_NODE_CACHE, COMPRESSED_DATA, DO_NOT_CLEAR_ON_CLOSE }

    void start();
    void close();
    Listenable<CuratorCacheListener> listenable();

    static CuratorCache build(CuratorFramework client, String path, Options... options) {
        return builder(client, path).withOptions(options).build();
    }

    static CuratorCacheBuilder builder(CuratorFramework client, String path) {
        return new CuratorCacheImpl.Builder(client, path);
    }
}
