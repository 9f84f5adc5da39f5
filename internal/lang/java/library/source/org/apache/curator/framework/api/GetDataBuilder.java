package org.apache.curator.framework.api;

import org.apache.zookeeper.data.Stat;

public interface GetDataBuilder extends Watchable<BackgroundPathable<byte[]>>, BackgroundPathable<byte[]> {
    WatchPathable<byte[]> storingStatIn(Stat stat);
}
