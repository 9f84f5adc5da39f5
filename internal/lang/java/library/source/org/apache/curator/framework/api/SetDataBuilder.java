package org.apache.curator.framework.api;

import org.apache.zookeeper.data.Stat;

public interface SetDataBuilder extends BackgroundPathAndBytesable<Stat> {
    BackgroundPathAndBytesable<Stat> withVersion(int version);
    SetDataBuilder idempotent();
}
