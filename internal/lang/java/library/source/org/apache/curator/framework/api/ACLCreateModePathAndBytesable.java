package org.apache.curator.framework.api;

import org.apache.zookeeper.CreateMode;

public interface ACLCreateModePathAndBytesable<T> extends ACLPathAndBytesable<T> {
    ACLPathAndBytesable<T> withMode(CreateMode mode);
}
