package org.apache.curator.framework.api;

import org.apache.zookeeper.data.Stat;

public interface ACLCreateModeStatBackgroundPathAndBytesable<T> extends ACLCreateModeBackgroundPathAndBytesable<T> {
    ACLCreateModeBackgroundPathAndBytesable<T> storingStatIn(Stat stat);
}
