package org.apache.curator.framework.api;

import org.apache.zookeeper.Watcher.WatcherType;

public interface RemoveWatchesType extends RemoveWatchesLocal {
    RemoveWatchesLocal ofType(WatcherType watcherType);
    BackgroundPathableQuietlyable<Void> guaranteed();
}
