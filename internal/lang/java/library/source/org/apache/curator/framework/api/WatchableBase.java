package org.apache.curator.framework.api;

import org.apache.zookeeper.Watcher;

public interface WatchableBase<T> {
    T usingWatcher(Watcher watcher);
    T usingWatcher(CuratorWatcher watcher);
}
