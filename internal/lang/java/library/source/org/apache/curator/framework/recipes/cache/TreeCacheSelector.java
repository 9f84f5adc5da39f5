package org.apache.curator.framework.recipes.cache;

public interface TreeCacheSelector {
    boolean traverseChildren(String path);
    boolean acceptChild(String path);
}
