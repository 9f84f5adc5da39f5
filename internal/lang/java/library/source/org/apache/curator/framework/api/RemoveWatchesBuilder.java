package org.apache.curator.framework.api;

import org.apache.zookeeper.Watcher;

public interface RemoveWatchesBuilder {
    RemoveWatchesType remove(Watcher watcher);
    RemoveWatchesType remove(CuratorWatcher watcher);
    RemoveWatchesType removeAll();
}
