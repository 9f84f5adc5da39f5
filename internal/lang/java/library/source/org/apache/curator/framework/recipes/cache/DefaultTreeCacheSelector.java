package org.apache.curator.framework.recipes.cache;

public class DefaultTreeCacheSelector implements TreeCacheSelector {
    public boolean traverseChildren(String path) { return true; }
    public boolean acceptChild(String path) { return true; }
}
