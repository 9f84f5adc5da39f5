package org.apache.curator.framework.api;

import org.apache.zookeeper.data.Stat;

public interface ProtectACLCreateModeStatPathAndBytesable<T> extends ProtectACLCreateModePathAndBytesable<T> {
    ACLBackgroundPathAndBytesable<T> storingStatIn(Stat stat);
}
