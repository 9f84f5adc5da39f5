package org.apache.curator.framework.api;

import org.apache.zookeeper.CreateMode;

public interface ProtectACLCreateModePathAndBytesable<T> extends ACLBackgroundPathAndBytesable<T> {
    ACLBackgroundPathAndBytesable<T> withMode(CreateMode mode);
    ACLCreateModeBackgroundPathAndBytesable<String> withProtection();
}
