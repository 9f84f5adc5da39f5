package org.apache.curator.framework.api;

import org.apache.zookeeper.Watcher;

public interface WatchPathable<T> extends Pathable<T> {
    Pathable<T> usingWatcher(Watcher watcher);
    Pathable<T> usingWatcher(CuratorWatcher watcher);
    Pathable<T> watched();
}
