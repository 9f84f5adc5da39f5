package org.apache.curator.framework.api;

import org.apache.zookeeper.data.Stat;

public interface CreateBuilderMain extends ACLCreateModeBackgroundPathAndBytesable<String> {
    CreateProtectACLCreateModePathAndBytesable<String> storingStatIn(Stat stat);
    ProtectACLCreateModeStatPathAndBytesable<String> creatingParentsIfNeeded();
    ProtectACLCreateModeStatPathAndBytesable<String> creatingParentContainersIfNeeded();
    ACLPathAndBytesable<String> withProtectedEphemeralSequential();
    ACLCreateModeStatBackgroundPathAndBytesable<String> withProtection();
}
