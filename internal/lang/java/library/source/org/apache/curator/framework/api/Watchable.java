package org.apache.curator.framework.api;

public interface Watchable<T> extends WatchableBase<T> {
    T watched();
}
