package org.apache.curator.framework.recipes.cache;

import org.apache.curator.framework.CuratorFramework;

public interface TreeCacheListener {
    void childEvent(CuratorFramework client, TreeCacheEvent event) throws Exception;
}
