package org.apache.curator.framework;

public interface WatcherRemoveCuratorFramework extends CuratorFramework {
    void removeWatchers();
}
