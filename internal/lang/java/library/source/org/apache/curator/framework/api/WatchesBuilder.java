package org.apache.curator.framework.api;

public interface WatchesBuilder extends RemoveWatchesBuilder {
    AddWatchBuilder add();
}
