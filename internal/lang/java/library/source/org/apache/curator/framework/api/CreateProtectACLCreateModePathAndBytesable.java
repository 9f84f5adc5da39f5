package org.apache.curator.framework.api;

public interface CreateProtectACLCreateModePathAndBytesable<T> extends ProtectACLCreateModePathAndBytesable<T> {
    ProtectACLCreateModePathAndBytesable<String> creatingParentsIfNeeded();
    ProtectACLCreateModePathAndBytesable<String> creatingParentContainersIfNeeded();
}
