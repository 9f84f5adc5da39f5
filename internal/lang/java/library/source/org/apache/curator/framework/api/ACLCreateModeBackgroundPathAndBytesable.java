package org.apache.curator.framework.api;

import org.apache.zookeeper.CreateMode;

public interface ACLCreateModeBackgroundPathAndBytesable<T> extends ACLBackgroundPathAndBytesable<T> {
    ACLBackgroundPathAndBytesable<T> withMode(CreateMode mode);
}
